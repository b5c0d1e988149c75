#include "base/number.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/centres.h"
#include "support/picture.h"
#include "support/plans.h"
#include "support/test.h"
#include "teach/guide.h"

#define FOR_EACH_BIG_CUBE(kind) for (PuzzleKind kind = PUZZLE_4X4; (kind) <= PUZZLE_7X7; (kind)++)

TEST(a_sample_of_scrambles_is_solved_within_the_mean)
{
    solve_scrambles(PUZZLE_4X4, 60, 340);
    solve_scrambles(PUZZLE_5X5, 30, 520);
    solve_scrambles(PUZZLE_6X6, 12, 850);
    solve_scrambles(PUZZLE_7X7, 8, 1200);
}

TEST(planning_again_from_mid_sequence_finishes)
{
    Random random = random_seeded(1);
    FOR_EACH_BIG_CUBE(kind)
    {
        replan_along_a_solve(kind, (Colour)kind, 11 * (size_t)kind, &random);
    }
}

/* The plan's sequences and steps, a line an entry. */
static const char *outline_of(PuzzleKind kind, const char *moves)
{
    static char outline[4096];
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    State state = test_state(puzzle, moves);
    Plan plan = {0};
    Text text = {0};
    assert_true(teacher_plan(teacher, &state, &plan));
    for (size_t i = 0; i < plan.count; i++) {
        Alg alg = plan_entry_moves(&plan, &plan.entries[i]);
        text_printf(&text, "%s: ", plan.entries[i].step);
        alg_format(puzzle, &alg, &text);
        text_add(&text, "\n");
    }
    snprintf(outline, sizeof outline, "%s", text_string(&text));
    text_free(&text);
    plan_free(&plan);
    teacher_free(teacher);
    return outline;
}

/* The cases are made with well-known sequences other than the ones that are taught. */
TEST(each_parity_is_met_with_its_sequence)
{
    assert_contains(outline_of(PUZZLE_4X4, "z2 2R' U2 2L F2 2L' F2 2R2 U2 2R U2 2R' U2 F2 2R2 F2"),
                    "Flip parity: Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2\n");
    assert_contains(outline_of(PUZZLE_5X5, "2R' U2 2L F2 2L' F2 2R2 U2 2R U2 2R' U2 F2 2R2 F2"),
                    "Last two edges: Rw2 B2 U2 Lw");
    assert_contains(outline_of(PUZZLE_7X7, "3R' U2 3L F2 3L' F2 3R2 U2 3R U2 3R' U2 F2 3R2 F2"),
                    "3Rw2 B2 U2 3Lw");
    assert_string_equal(outline_of(PUZZLE_4X4, "z2 (Rw2 F2 U2) 2R2 (U2 F2 Rw2)"),
                        "Swap parity: 2R2 U2 2R2 Uw2 2R2 Uw2 U2\n");
    assert_string_equal(outline_of(PUZZLE_6X6, "z2 (3Rw2 F2 U2) 2R2 3R2 (U2 F2 3Rw2)"),
                        "Swap parity: 2R2 3R2 U2 2R2 3R2 3Uw2 2R2 3R2 3Uw2 U2\n");
}

TEST(a_slice_that_was_left_turned_is_just_turned_back)
{
    assert_contains(outline_of(PUZZLE_4X4, "2U"), ": 2U'\n");
    assert_contains(outline_of(PUZZLE_7X7, "2R2 3R2"), ": 2R2 3R2\n");
}

TEST(centres_in_mirror_order_are_not_taken_for_finished)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    State state = state_solved(puzzle);
    for (int i = 0; i < 4; i++) {
        state.stickers[puzzle_place(puzzle, FACE_F, 1 + i / 2, 1 + i % 2)] = FACE_B;
        state.stickers[puzzle_place(puzzle, FACE_B, 1 + i / 2, 1 + i % 2)] = FACE_F;
    }
    assert_in_range(teacher_steps_done(teacher, &state), 2, 4);
    Plan plan = {0};
    assert_true(teacher_plan(teacher, &state, &plan));
    plan_free(&plan);
    teacher_free(teacher);
}

static void check_example(const Teacher *teacher, const Page *page)
{
    const Puzzle *puzzle = teacher->puzzle;
    const char *title = text_string(&page->title);
    int hidden_pieces = 0;
    int marked_pieces = 0;
    for (const Piece *piece = puzzle->pieces; piece < puzzle->pieces + puzzle->piece_count;
         piece++) {
        bool shows = false;
        for (int i = 0; i < piece->place_count; i++)
            shows |= picture_shows(puzzle, piece->places[i], page->from_below);
        marked_pieces += place_set_has(&page->marks.piece, piece->places[0]);
        hidden_pieces += place_set_has(&page->marks.piece, piece->places[0]) && !shows;
    }
    if (marked_pieces == 0 || hidden_pieces > 0)
        fail_msg("%s: \"%s\" hides its piece", puzzle->name, title);
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (place_set_has(&page->marks.piece, place) && place_set_has(&page->dimmed, place) &&
            puzzle->pieces[puzzle->places[place].piece].kind == PIECE_CENTRE)
            fail_msg("%s: \"%s\" marks a piece that does not matter", puzzle->name, title);
    State state = page->state;
    int done = teacher_steps_done(teacher, &state);
    alg_apply(puzzle, &page->moves, &state);
    /* Made from a solved cube, an example of the first centres has later ones whole but dimmed. */
    bool is_case = done == page->step || page->step <= STAGE_FOURTH;
    if (!is_case || teacher_steps_done(teacher, &state) < min_int(done, page->step))
        fail_msg("%s: \"%s\" is no case of its step", puzzle->name, title);
}

TEST(each_example_is_a_case_of_its_step_and_shows_its_piece)
{
    FOR_EACH_BIG_CUBE(kind)
    {
        Teacher *teacher = teacher_create(test_puzzle(kind), WHITE);
        Guide guide = guide_create(teacher);
        for (const Page *page = guide.pages; page < guide.pages + guide.count; page++)
            if (page->kind == PAGE_EXAMPLE && !teacher->method->steps[page->step]->for_core)
                check_example(teacher, page);
        guide_free(&guide);
        teacher_free(teacher);
    }
}

TEST(each_step_has_positions_to_practise)
{
    Random random = random_seeded(2);
    FOR_EACH_BIG_CUBE(kind)
    {
        Teacher *teacher = teacher_create(test_puzzle(kind), WHITE);
        for (int step = 0; step < teacher_step_count(teacher); step++) {
            State state = teacher_position(teacher, step, &random, NULL);
            assert_int_equal(teacher_steps_done(teacher, &state), step);
        }
        teacher_free(teacher);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_of_scrambles_is_solved_within_the_mean),
        cmocka_unit_test(planning_again_from_mid_sequence_finishes),
        cmocka_unit_test(each_parity_is_met_with_its_sequence),
        cmocka_unit_test(a_slice_that_was_left_turned_is_just_turned_back),
        cmocka_unit_test(centres_in_mirror_order_are_not_taken_for_finished),
        cmocka_unit_test(each_example_is_a_case_of_its_step_and_shows_its_piece),
        cmocka_unit_test(each_step_has_positions_to_practise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
