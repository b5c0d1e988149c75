#include "notation/notation.h"
#include "notation/position.h"
#include "search/scramble.h"
#include "search/solver.h"
#include "support/distances.h"
#include "support/run.h"
#include "support/test.h"
#include "teach/rule.h"

static const Puzzle *puzzle(void)
{
    return test_puzzle(PUZZLE_SKEWB);
}

/* The counts are Jaap Scherphuis's. They add up to 3,149,280. */
TEST(no_position_is_more_than_eleven_moves_from_solved)
{
    assert_distances(puzzle(), (const int[]){1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483,
                                             1455856, 81028, 90, 0});
}

TEST(r_turns_the_bottom_back_right_corner_clockwise)
{
    State state = test_state(puzzle(), "R");
    Text text = {0};
    state_format(puzzle(), &state, &text);
    assert_string_equal(text_string(&text), "UFUUURDDDDFFFFLDBBBBLLLULRBRRR");
    text_free(&text);
}

TEST(a_far_corner_is_the_near_one_and_a_rotation)
{
    static const char *const same[][2] = {
        {"F", "B Bv'"}, {"UL'", "R' Rv"}, {"UR", "y F y'"},        {"D", "x F x'"},
        {"R2", "R'"},   {"RUL'", NULL},   {"R UL' UR", "R UL2 UR"}};
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        Error error;
        if (!same[i][1]) {
            assert_false(alg_parse(puzzle(), same[i][0], &(Alg){0}, &error));
            assert_contains(error.message, "UL could be one move or two");
            continue;
        }
        State first = test_state(puzzle(), same[i][0]), second = test_state(puzzle(), same[i][1]);
        if (!state_equal(&first, &second))
            fail_msg("%s is not %s", same[i][0], same[i][1]);
    }
}

TEST(a_scramble_is_eleven_competition_moves_to_a_far_position)
{
    Random random = random_seeded(1);
    int at_nine = 0;
    for (int round = 0; round < 4000; round++) {
        Alg scramble = {0}, shortest = {0};
        scramble_draw(puzzle(), &random, &scramble);
        assert_int_equal(scramble.count, 11);
        for (size_t i = 0; i < scramble.count; i++)
            assert_true(move_length(puzzle(), scramble.moves[i]) == 1 &&
                        scramble.moves[i].first == 0);
        State state = alg_state(puzzle(), &scramble);
        assert_true(solver_shortest_within(puzzle(), &state, 11, &shortest));
        assert_in_range(shortest.count, 7, 11);
        at_nine += shortest.count == 9;
        alg_free(&scramble);
        alg_free(&shortest);
    }
    assert_in_range(at_nine, 1892 - 130, 1892 + 130); /* 47.3%, within four deviations. */
}

TEST(an_impossible_skewb_gets_its_reason)
{
    static const char *const cases[][2] = {
        {"UUUUFURRRRFRFFFDDDDDLLLLLBBBBB", "a corner is twisted"},
        {"UURUURRURRFFFFFDDDDDLLLLLBBBBB", "two pieces are swapped"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        State state;
        Flaw flaw;
        assert_true(state_parse(puzzle(), cases[i][0], &state, &flaw.error));
        assert_false(state_is_possible(puzzle(), &state, &flaw));
        assert_contains(flaw.error.message, cases[i][1]);
    }
}

/* Follows any rule that fits, as a reader might, and counts the sequences that each step takes. */
static void follow_rules(const Teacher *teacher, State state, Random *random, int *taken)
{
    for (int step; (step = teacher_steps_done(teacher, &state)) < teacher_step_count(teacher);) {
        const Step *current = teacher->method->steps[step];
        State target = teacher_target(teacher, &state);
        state_hold(puzzle(), &state, teacher_holding_for(teacher, current, &target));
        target = teacher_target(teacher, &state);
        RuleFit fits[MAX_RULE_FITS];
        int count = rule_fits(teacher, current, &state, &target, fits);
        assert_true(count > 0);
        const RuleFit *fit = &fits[random_below(random, count)];
        rule_fit_get_ready(puzzle(), fit, &state, &target);
        test_apply(puzzle(), fit->rule->sequence->moves, &state);
        assert_true(teacher_steps_done(teacher, &state) >= step);
        static const int most[] = {8, 2, 1, 2};
        assert_true(++taken[step] <= most[step]);
    }
    assert_true(state_is_solved(puzzle(), &state));
}

TEST(the_rules_solve_it_whichever_of_them_a_reader_picks)
{
    Random random = random_seeded(2);
    for (Colour first = 0; first < CUBE_COLOURS; first++) {
        Teacher *teacher = teacher_create(puzzle(), first);
        for (int round = 0; round < 500; round++)
            follow_rules(teacher, test_random_state(puzzle(), &random), &random, (int[4]){0});
        teacher_free(teacher);
    }
}

TEST(a_state_picks_the_skewb_by_its_length)
{
    assert_string_equal(run("cube show -p skewb --view facelets R U | cube solve")->out.bytes,
                        "U' R'\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_position_is_more_than_eleven_moves_from_solved),
        cmocka_unit_test(r_turns_the_bottom_back_right_corner_clockwise),
        cmocka_unit_test(a_far_corner_is_the_near_one_and_a_rotation),
        cmocka_unit_test(a_scramble_is_eleven_competition_moves_to_a_far_position),
        cmocka_unit_test(an_impossible_skewb_gets_its_reason),
        cmocka_unit_test(the_rules_solve_it_whichever_of_them_a_reader_picks),
        test_in_home(a_state_picks_the_skewb_by_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
