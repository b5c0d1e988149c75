#include "puzzles/cube/geometry.h"
#include "support/plans.h"
#include "support/test.h"

enum { SCRAMBLES = 1500 };

static const PuzzleKind small_puzzles[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_PYRAMINX};

TEST(the_2x2_is_solved_from_random_scrambles)
{
    solve_scrambles(PUZZLE_2X2, SCRAMBLES, 75);
}

TEST(the_3x3_is_solved_from_random_scrambles)
{
    solve_scrambles(PUZZLE_3X3, SCRAMBLES, 170);
}

TEST(the_pyraminx_is_solved_from_random_scrambles)
{
    solve_scrambles(PUZZLE_PYRAMINX, SCRAMBLES, 35);
}

TEST(planning_again_after_any_move_finishes_from_any_first_colour)
{
    Random random = random_seeded(2);
    for (size_t i = 0; i < COUNT_OF(small_puzzles); i++)
        for (Colour first = 0; first < CUBE_COLOURS; first++)
            replan_along_a_solve(small_puzzles[i], first, 1, &random);
}

TEST(steps_are_counted_and_named_by_the_first_colour)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    static const struct {
        const char *moves;
        int done;
    } positions[] = {{"R", 0},
                     {"z2 R U R' U'", 1},
                     {"z2 U R U' R' U' F' U F", 2},
                     {"z2 F R U R' U' F'", 3},
                     {"z2 R U R' U R U2 R'", 4},
                     {"z2 U", 5},
                     {"z2 M2 U M2 U2 M2 U M2", 6},
                     {"x y", 7}};
    Teacher *teacher = teacher_create(puzzle, WHITE);
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        State state = test_state(puzzle, positions[i].moves);
        assert_int_equal(teacher_steps_done(teacher, &state), positions[i].done);
    }
    teacher_free(teacher);

    teacher = teacher_create(puzzle, GREEN);
    assert_string_equal(teacher_step_name(teacher, 0).text, "Green cross");
    assert_string_equal(teacher_step_name(teacher, 4).text, "Blue face");
    teacher_free(teacher);
}

TEST(a_position_is_drawn_for_each_step_with_the_moves_that_lead_to_it)
{
    Random random = random_seeded(3);
    for (size_t i = 0; i < COUNT_OF(small_puzzles); i++) {
        const Puzzle *puzzle = test_puzzle(small_puzzles[i]);
        Teacher *teacher = teacher_create(puzzle, WHITE);
        for (int step = 0; step < teacher_step_count(teacher); step++) {
            Alg setup = {0};
            State state = teacher_position(teacher, step, &random, &setup);
            State reached = alg_state(puzzle, &setup);
            assert_int_equal(teacher_steps_done(teacher, &state), step);
            assert_true(state_equal(&state, &reached));
            alg_free(&setup);
        }
        teacher_free(teacher);
    }
}

TEST(the_marked_piece_ends_on_the_marked_goal)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    State state = test_state(puzzle, "z2 F' U' F U R U R' U' U2 y");
    Plan plan = {0};
    assert_true(teacher_plan_next(teacher, &state, &plan));
    assert_string_equal(plan.entries[0].piece, "green-orange edge");
    PlanMarks marks = plan.entries[0].marks;
    assert_memory_not_equal(&marks.piece, &marks.goal, sizeof(PlaceSet));
    for (size_t i = 0; i < plan.moves.count; i++)
        plan_marks_follow(puzzle, &marks, plan.moves.moves[i]);
    assert_memory_equal(&marks.piece, &marks.goal, sizeof(PlaceSet));
    plan_free(&plan);
    teacher_free(teacher);
}

static void expect_plan(const char *position, const char *expected)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    State state = test_state(puzzle, position);
    Plan plan = {0};
    assert_true(teacher_plan(teacher, &state, &plan));
    assert_string_equal(moves_text(puzzle, &plan.moves), expected);
    plan_free(&plan);
    teacher_free(teacher);
}

TEST(a_setup_that_the_sequence_would_undo_is_left_out_even_across_a_rotation)
{
    expect_plan("z2 (R U' R' U' F' U F)'", "R U' R' U' F' U F");
    expect_plan("z2 (y R U' R' U' F' U F)'", "y R U' R' U' F' U F");
}

TEST(a_line_that_lies_rightly_is_not_turned_round)
{
    expect_plan("z2 (F R U R' U' F')2'", "F R U R' U' F' F R U R' U' F'");
}

TEST(an_impossible_state_ends_in_failure_and_not_in_a_loop)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    State state = state_solved(puzzle);
    state.stickers[puzzle_place(puzzle, FACE_D, 0, 1)] = FACE_F;
    state.stickers[puzzle_place(puzzle, FACE_F, 2, 1)] = FACE_D;
    Plan plan = {0};
    assert_false(teacher_plan(teacher, &state, &plan));
    plan_free(&plan);
    teacher_free(teacher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_2x2_is_solved_from_random_scrambles),
        cmocka_unit_test(the_3x3_is_solved_from_random_scrambles),
        cmocka_unit_test(the_pyraminx_is_solved_from_random_scrambles),
        cmocka_unit_test(planning_again_after_any_move_finishes_from_any_first_colour),
        cmocka_unit_test(steps_are_counted_and_named_by_the_first_colour),
        cmocka_unit_test(a_position_is_drawn_for_each_step_with_the_moves_that_lead_to_it),
        cmocka_unit_test(the_marked_piece_ends_on_the_marked_goal),
        cmocka_unit_test(a_setup_that_the_sequence_would_undo_is_left_out_even_across_a_rotation),
        cmocka_unit_test(a_line_that_lies_rightly_is_not_turned_round),
        cmocka_unit_test(an_impossible_state_ends_in_failure_and_not_in_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
