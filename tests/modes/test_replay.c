#include "modes/replay/replay.h"
#include "modes/train/drill.h"
#include "support/test.h"
#include "teach/teacher.h"

enum { MOVE_TIME = 200 };

/* A record of these moves, made at an even pace from the position that they solve. */
static Replay replay_of(PuzzleKind kind, const Alg *scramble, const Alg *solve)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Text setup = {0}, moves = {0};
    alg_format(puzzle, scramble, &setup);
    for (size_t i = 0; i < solve->count; i++)
        timed_move_format(puzzle, solve->moves[i], (Milliseconds)i * MOVE_TIME, &moves);
    Record record = {.series.puzzle = kind,
                     .time = (Milliseconds)(solve->count - 1) * MOVE_TIME,
                     .scramble = text_string(&setup),
                     .moves = text_string(&moves)};
    Replay replay;
    Error error;
    assert_true(replay_open(&record, &replay, &error));
    replay_find_steps(&replay);
    text_free(&setup);
    text_free(&moves);
    return replay;
}

static void assert_splits_add_up(const Replay *replay)
{
    Milliseconds time = 0;
    size_t turns = 0;
    for (int i = 0; i < replay->splits.count; i++) {
        time += replay->splits.steps[i].time;
        turns += replay->splits.steps[i].turns;
    }
    assert_int_equal(time, replay->record.time);
    assert_int_equal(turns, replay->turns);
}

TEST(a_cfop_solve_is_split_on_any_colour)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    const char *steps[] = {"F R' D2 L B' D",
                           "U R U' R'",
                           "L' U' L",
                           "U2 R' U' R U' R' U R",
                           "U' L U L' U2 L U' L'",
                           "r U R' U' r' F R F'",
                           "M2 U M U2 M' U M2 U'"};
    const size_t turns[] = {6, 4, 3, 8, 8, 8, 8};
    for (int colour = 0; colour < CUBE_COLOURS; colour++) {
        Alg solve = {0}, scramble = {0};
        Error error;
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            assert_true(alg_parse(cube, steps[i], &solve, &error));
        alg_add_holding(cube, &scramble, drill_holding(cube, (Colour)colour));
        alg_add_inverse(&scramble, &solve);
        Replay replay = replay_of(PUZZLE_3X3, &scramble, &solve);
        assert_contains(replay.splits.title, "CFOP");
        assert_contains(replay.splits.title, colour_name((Colour)colour));
        assert_int_equal(replay.splits.count, COUNT_OF(steps));
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            assert_int_equal(replay.splits.steps[i].turns, turns[i]);
        assert_string_equal(replay.splits.steps[5].name, "OLL");
        assert_int_equal(replay.splits.steps[5].time, 8 * MOVE_TIME);
        assert_int_equal(replay.splits.steps[5].pause, MOVE_TIME);
        assert_int_equal(splits_step_at(&replay.splits, 6), 1);
        assert_splits_add_up(&replay);
        replay_free(&replay);
        alg_free(&solve);
        alg_free(&scramble);
    }
}

TEST(a_taught_solve_is_split_into_the_steps_that_were_taught)
{
    const PuzzleKind kinds[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_4X4, PUZZLE_7X7, PUZZLE_PYRAMINX};
    Random random = random_seeded(1);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Puzzle *puzzle = test_puzzle(kinds[i]);
        Teacher *teacher = teacher_create(puzzle, GREEN);
        Alg scramble = {0};
        State state = teacher_position(teacher, 0, &random, &scramble);
        Plan plan = {0};
        assert_true(teacher_plan(teacher, &state, &plan));
        Replay replay = replay_of(kinds[i], &scramble, &plan.moves);
        assert_string_equal(replay.splits.title, "Step by step, green first");
        assert_int_equal(replay.splits.count, teacher_step_count(teacher));
        assert_splits_add_up(&replay);
        state = replay.start;
        alg_apply(replay.puzzle, &replay.moves.alg, &state);
        assert_true(state_is_solved(puzzle, &state));
        replay_free(&replay);
        plan_free(&plan);
        alg_free(&scramble);
        teacher_free(teacher);
    }
}

TEST(moves_come_at_their_times_and_make_a_link)
{
    Record record = {.series.puzzle = PUZZLE_3X3,
                     .time = 900,
                     .scramble = "R U2 F'",
                     .moves = "y@0 L@0 U2@400 F'@900"};
    Replay replay;
    Error error;
    assert_true(replay_open(&record, &replay, &error));
    assert_int_equal(replay.turns, 3);
    assert_int_equal(replay.moves.times[2], 400);
    Text link = {0};
    replay_link(&replay, &link);
    assert_string_equal(text_string(&link), "https://alpha.twizzle.net/edit/?puzzle=3x3x3"
                                            "&setup-alg=R+U2+F%27&alg=y+L+U2+F%27");
    text_free(&link);
    replay_free(&replay);
}

TEST(a_solve_without_moves_keeps_its_timed_phases)
{
    Record record = {.series.puzzle = PUZZLE_3X3, .time = 12000, .splits = "2100 9050"};
    Splits splits = splits_of_phases(&record);
    assert_int_equal(splits.count, 3);
    assert_string_equal(splits.steps[1].name, "F2L");
    assert_int_equal(splits.steps[1].time, 6950);
    assert_int_equal(splits.steps[2].time, 2950);
}

TEST(what_cannot_be_shown_is_refused_with_its_cause)
{
    Replay replay;
    Error error;
    Record record = {.series = {.puzzle = PUZZLE_OTHER, .event = "skewb"}, .number = 7};
    assert_false(replay_open(&record, &replay, &error));
    assert_contains(error.message, "solve 7 is of skewb");
    record = (Record){.series.puzzle = PUZZLE_3X3, .scramble = "R Q"};
    assert_false(replay_open(&record, &replay, &error));
    assert_contains(error.message, "scramble");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cfop_solve_is_split_on_any_colour),
        cmocka_unit_test(a_taught_solve_is_split_into_the_steps_that_were_taught),
        cmocka_unit_test(moves_come_at_their_times_and_make_a_link),
        cmocka_unit_test(a_solve_without_moves_keeps_its_timed_phases),
        cmocka_unit_test(what_cannot_be_shown_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
