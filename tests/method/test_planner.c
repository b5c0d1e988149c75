#include "method/method.h"
#include "support/test.h"

enum { SCRAMBLES = 1500 };

static const PuzzleKind small_puzzles[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_PYRAMINX};

static bool is_whole_sentence(const char *text)
{
    return strlen(text) > 0 && text[strlen(text) - 1] == '.' && !strchr(text, '{');
}

static void check_entries(const Teacher *teacher, const Plan *plan)
{
    int step = 1;
    for (const PlanEntry *entry = plan->entries; entry < plan->entries + plan->count; entry++) {
        assert_in_range(entry->step_number, step, teacher_step_count(teacher));
        step = entry->step_number;
        assert_string_equal(entry->step, teacher_step_name(teacher, step - 1).text);
        assert_true(entry->move_count > 0 && entry->piece[0]);
        assert_true(is_whole_sentence(entry->why) && is_whole_sentence(entry->aim));
        assert_memory_not_equal(&entry->marks.piece, &(PlaceSet){0}, sizeof(PlaceSet));
    }
}

static void check_nothing_is_undone_outside_a_sequence(const Puzzle *puzzle, const Plan *plan)
{
    const Move *moves = plan->moves.moves;
    for (const PlanEntry *entry = plan->entries; entry < plan->entries + plan->count; entry++)
        for (size_t i = entry->first_move; i < entry->first_move + entry->move_count; i++)
            if (i > 0 && !entry->sequence)
                assert_false(move_equal(puzzle, moves[i], move_inverse(moves[i - 1])));
}

static void solve_scrambles(PuzzleKind kind, size_t most_mean_turns)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Random random = random_seeded(kind);
    size_t turns = 0;
    for (int i = 0; i < SCRAMBLES; i++) {
        State state = test_random_state(puzzle, &random);
        Plan plan = {0};
        assert_true(teacher_plan(teacher, &state, &plan));
        alg_apply(puzzle, &plan.moves, &state);
        assert_true(state_is_solved(puzzle, &state));
        check_entries(teacher, &plan);
        check_nothing_is_undone_outside_a_sequence(puzzle, &plan);
        turns += alg_turn_count(puzzle, &plan.moves);
        plan_free(&plan);
    }
    assert_true(turns <= most_mean_turns * SCRAMBLES);
    teacher_free(teacher);
}

TEST(the_2x2_is_solved_from_random_scrambles)
{
    solve_scrambles(PUZZLE_2X2, 75);
}

TEST(the_3x3_is_solved_from_random_scrambles)
{
    solve_scrambles(PUZZLE_3X3, 170);
}

TEST(the_pyraminx_is_solved_from_random_scrambles)
{
    solve_scrambles(PUZZLE_PYRAMINX, 35);
}

TEST(planning_again_after_any_move_finishes_from_any_first_colour)
{
    Random random = random_seeded(2);
    for (size_t i = 0; i < COUNT_OF(small_puzzles) * COLOUR_COUNT; i++) {
        const Puzzle *puzzle = test_puzzle(small_puzzles[i / COLOUR_COUNT]);
        Teacher *teacher = teacher_create(puzzle, (Colour)(i % COLOUR_COUNT));
        State state = test_random_state(puzzle, &random);
        Plan plan = {0};
        assert_true(teacher_plan(teacher, &state, &plan));
        for (size_t move = 0; move < plan.moves.count; move++) {
            state_turn(puzzle, &state, plan.moves.moves[move]);
            State held = state;
            state_hold(puzzle, &held, (int)random_below(&random, puzzle->holding_count));
            assert_int_equal(teacher_steps_done(teacher, &held),
                             teacher_steps_done(teacher, &state));
            Plan again = {0};
            assert_true(teacher_plan(teacher, &held, &again));
            plan_free(&again);
        }
        plan_free(&plan);
        teacher_free(teacher);
    }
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
        cmocka_unit_test(an_impossible_state_ends_in_failure_and_not_in_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
