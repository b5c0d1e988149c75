#include "modes/daily/distance.h"
#include "modes/daily/stats.h"
#include "notation/position.h"
#include "support/memory_store.h"
#include "support/test.h"

static const Puzzle *cube(void)
{
    return test_puzzle(PUZZLE_3X3);
}

static Day day_named(const char *name)
{
    Day day;
    assert_true(day_parse(name, &day, &(Error){0}));
    return day;
}

static Problem problem_of(Day day, int minimum)
{
    Random random = daily_random(day, minimum);
    return problem_generate(cube(), &random, minimum);
}

/* Players have met these. If this fails, the code is wrong, and not the file. */
TEST(past_problems_never_change)
{
    for (Vectors vectors = vectors_open("dailies.tsv"); vectors_next(&vectors);) {
        int minimum = (int)strtol(vectors.fields[1], NULL, 10);
        Problem problem = problem_of(day_named(vectors.fields[0]), minimum);
        Alg solution = problem_solution(&problem, minimum);
        State state;
        assert_true(state_parse(cube(), vectors.fields[3], &state, &(Error){0}));
        assert_true(state_equal(&state, &problem.start));
        assert_string_equal(moves_text(cube(), &solution), vectors.fields[2]);
    }
}

static bool solves_within(State state, int moves)
{
    if (state_is_solved(cube(), &state))
        return true;
    for (int turn = 0; moves > 0 && turn < 4 * 6; turn++) {
        state_turn(cube(), &state, move_of_face(cube(), turn / 4, 0, 0, 1));
        if (turn % 4 < 3 && solves_within(state, moves - 1))
            return true;
    }
    return false;
}

TEST(trying_every_shorter_line_confirms_a_years_minimums)
{
    for (Day day = day_named("2026-01-01"); day < day_named("2027-01-01"); day++) {
        Problem problem = problem_of(day, CLASSIC_MINIMUM);
        Alg solution = problem_solution(&problem, CLASSIC_MINIMUM);
        assert_false(solves_within(problem.start, CLASSIC_MINIMUM - 1));
        assert_solves(cube(), problem.start, &solution);
    }
}

TEST(the_day_turns_at_midnight_in_korea)
{
    Milliseconds midnight = (Milliseconds)1767193200 * 1000; /* 2025-12-31 15:00 UTC */
    Text wait = {0};
    assert_int_equal(daily_number(daily_day(midnight)), 1);
    assert_int_equal(daily_number(daily_day(midnight - 1)), 0);
    assert_false(daily_exists(day_named("2026-01-02"), midnight, &(Error){0}));
    daily_describe_wait(midnight + 90 * 60000, &wait);
    assert_string_equal(text_string(&wait), "22 h 30 min");
    text_free(&wait);
}

static ProblemAttempt problem_attempt_after(const char *moves)
{
    ProblemAttempt attempt = {0};
    Problem problem = problem_of(day_named("2026-01-01"), CLASSIC_MINIMUM); /* U2 F2 B2 R */
    Alg alg = alg_of(cube(), moves);
    problem_attempt_start(&attempt, cube(), &problem);
    for (size_t i = 0; i < alg.count; i++)
        problem_attempt_turn(&attempt, alg.moves[i]);
    alg_free(&alg);
    return attempt;
}

TEST(moves_count_as_face_turns_in_the_first_frame)
{
    static const char *const cases[][2] = {
        {"R R", "R2"}, {"R y F", "R2"}, {"M", "R L'"},        {"M M", "R2 L2"},
        {"x y z", ""}, {"Rw U", "L F"}, {"R L R'", "R L R'"}, {"R U U' R", "R2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProblemAttempt attempt = problem_attempt_after(cases[i][0]);
        assert_string_equal(moves_text(cube(), &attempt.line), cases[i][1]);
        problem_attempt_free(&attempt);
    }
}

TEST(hints_lead_home_from_anywhere_however_it_is_held)
{
    static const char *const detours[] = {"", "U", "x y", "M E' Rw S2 z", "(R U F' L2 D B)5"};
    for (size_t i = 0; i < COUNT_OF(detours); i++) {
        ProblemAttempt attempt = problem_attempt_after(detours[i]);
        bool exact = route_shorten(cube(), &attempt.route, NULL);
        assert_true(attempt.route.count <= 20 &&
                    (exact || attempt.route.count > EXACT_DISTANCE + 1));
        for (size_t left = attempt.route.count; left > 0; left--)
            problem_attempt_turn(&attempt, problem_attempt_next_move(&attempt));
        assert_true(problem_attempt_is_solved(&attempt));
        problem_attempt_free(&attempt);
    }
}

TEST(distances_are_those_that_other_solvers_prove)
{
    for (Vectors vectors = vectors_open("optimal.tsv"); vectors_next(&vectors);) {
        size_t minimum = strtoul(vectors.fields[1], NULL, 10);
        Alg route = alg_of(cube(), vectors.fields[0]);
        if (route_shorten(cube(), &route, NULL))
            assert_int_equal(route.count, minimum);
        else
            assert_true(minimum > EXACT_DISTANCE);
        alg_free(&route);
    }
}

TEST(a_review_finds_the_move_that_left_every_shortest_path)
{
    ProblemAttempt attempt = problem_attempt_after("");
    Alg line = alg_of(cube(), "U2 B2 D F2"), shortest = {0};
    assert_int_equal(line_review(cube(), &attempt.problem, &line, NULL, &shortest), 2);
    assert_string_equal(moves_text(cube(), &shortest), "U2 B2 F2 R");
    alg_free(&line);
    alg_free(&shortest);
    problem_attempt_free(&attempt);
}

TEST(a_version_1_file_is_joined_so_that_nothing_gets_worse)
{
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "daily.tsv"), "# cube daily 1\n"
                                                    "2026-01-01\t4\t6\t9\t2\t1\tsix\t\tend\n"
                                                    "2026-01-01\t4\t4\t4\t0\t0\tfour\t\tend\n"
                                                    "2026-01-01\t4\t8\t8\t1\t1\teight\tU\tend\n"
                                                    "nonsense\n"
                                                    "2026-01-02\t7\t7\t7\t0\t1\tseven\t\tend\n"
                                                    "2026-01-03\t4\t4\t4\t0\t0\tlate\t\tend\n"
                                                    "2026-01-04\t4\t20\t20\t0\t1\tlong\t\tend\n"
                                                    "2026-01-05\t4\t1");
    DailyResults results = {0};
    assert_false(daily_results_read(&results, store, &(Error){0}));
    const DailyResult *first = daily_results_find(&results, day_named("2026-01-01"), 4);
    assert_true(first->record == 4 && first->turns == 9 && first->hints == 2 && first->on_the_day);
    assert_string_equal(text_string(&first->solution), "four");
    DailyStats stats = daily_stats(&results, day_named("2026-01-05"));
    assert_true(stats.streak == 1 && stats.longest_streak == 2 && stats.solved == 4);
    assert_true(stats.spread[0] == 3 && stats.spread[SPREAD_BANDS - 1] == 1);
    assert_int_equal(daily_stats(&results, day_named("2026-01-06")).streak, 0);
    daily_results_free(&results);
    memory_store_free(store);
}

TEST(an_undo_leaves_the_line_as_if_the_move_had_not_been_made)
{
    Problem problem = problem_of(day_named("2026-01-01"), CLASSIC_MINIMUM);
    Alg choices = {0};
    assert_true(alg_parse(cube(), "U U' U2 D D' E E' Uw y F2 B2 S x", &choices, &(Error){0}));
    Random random = random_seeded(1);
    ProblemAttempt played = {0}, direct = {0};
    for (int step = 0; step < 4000; step++) {
        if (step % 40 == 0)
            problem_attempt_start(&played, cube(), &problem);
        size_t choice = random_next(&random) % (choices.count + 4);
        if (choice < choices.count)
            problem_attempt_turn(&played, choices.moves[choice]);
        else
            problem_attempt_undo(&played, 1 + choice % 2);
        problem_attempt_start(&direct, cube(), &problem);
        for (size_t i = 0; i < played.history.done; i++)
            problem_attempt_turn(&direct, played.history.moves.moves[i]);
        assert_int_equal(played.holding, direct.holding);
        assert_int_equal(problem_attempt_undos_back(&played), problem_attempt_undos_back(&direct));
        assert_int_equal(played.line.count, direct.line.count);
        for (size_t i = 0; i < played.line.count; i++)
            assert_true(move_equal(cube(), played.line.moves[i], direct.line.moves[i]));
    }
    problem_attempt_free(&played);
    problem_attempt_free(&direct);
    alg_free(&choices);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(past_problems_never_change),
        cmocka_unit_test(trying_every_shorter_line_confirms_a_years_minimums),
        cmocka_unit_test(the_day_turns_at_midnight_in_korea),
        cmocka_unit_test(moves_count_as_face_turns_in_the_first_frame),
        cmocka_unit_test(hints_lead_home_from_anywhere_however_it_is_held),
        cmocka_unit_test(distances_are_those_that_other_solvers_prove),
        cmocka_unit_test(a_review_finds_the_move_that_left_every_shortest_path),
        cmocka_unit_test(a_version_1_file_is_joined_so_that_nothing_gets_worse),
        cmocka_unit_test(an_undo_leaves_the_line_as_if_the_move_had_not_been_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
