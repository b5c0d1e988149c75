#include "base/number.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/steps.h"
#include "support/picture.h"
#include "support/plans.h"
#include "support/test.h"
#include "teach/guide.h"

enum { REDUCING_STEPS = CENTRE_STEPS + PAIRING_STEPS };

#define FOR_EACH_BIG_CUBE(kind) for (PuzzleKind kind = PUZZLE_4X4; (kind) <= PUZZLE_7X7; (kind)++)

TEST(a_sample_of_scrambles_is_solved_within_the_mean)
{
    solve_scrambles(PUZZLE_4X4, 60, 275);
    solve_scrambles(PUZZLE_5X5, 30, 450);
    solve_scrambles(PUZZLE_6X6, 12, 645);
    solve_scrambles(PUZZLE_7X7, 8, 885);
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
    assert_solves(puzzle, state, &plan.moves);
    plan_free(&plan);
    teacher_free(teacher);
}

static bool is_outer(const Puzzle *puzzle, Move move)
{
    return move.first == move.last && (move.first == 0 || move.last == puzzle->layer_count - 1);
}

/* A page stands for the same moves at every depth on the 6x6 and 7x7, and where its words have the
 * reader find the slice. */
static bool has_the_pages_moves(const Puzzle *puzzle, const Alg *moves, const Page *page)
{
    bool any_depth = puzzle->layer_count > 5 || strstr(text_string(&page->text), "slice that the");
    bool same = moves->count == page->moves.count;
    for (size_t i = 0; same && i < moves->count; i++) {
        Move move = moves->moves[i], shown = page->moves.moves[i];
        if (any_depth && !is_outer(puzzle, move) && !is_outer(puzzle, shown)) {
            move.first = shown.first;
            move.last = shown.last;
        }
        same = move_equal(puzzle, move, shown);
    }
    return same;
}

/* The page has the entry's words, and the entry is a change of hold, or the page's moves, or outer
 * turns that get ready for those, or the one or two turns that the words leave to the reader. */
static bool page_teaches(const Puzzle *puzzle, const Page *page, const Plan *plan,
                         const PlanEntry *entry)
{
    Alg moves = plan_entry_moves(plan, entry);
    if (page->step >= entry->step_number || !strstr(text_string(&page->text), entry->why))
        return false;
    if (alg_turn_count(puzzle, &moves) == 0 || has_the_pages_moves(puzzle, &moves, page))
        return true;
    if (moves.count > 2 || entry + 1 == plan->entries + plan->count)
        return false;
    if (page->turn_varies)
        return true;
    Alg next = plan_entry_moves(plan, entry + 1);
    return is_outer(puzzle, moves.moves[0]) && is_outer(puzzle, moves.moves[moves.count - 1]) &&
           has_the_pages_moves(puzzle, &next, page);
}

static void check_plan_is_taught(const Guide *guide, const Plan *plan)
{
    const Teacher *teacher = guide->teacher;
    for (const PlanEntry *entry = plan->entries; entry < plan->entries + plan->count; entry++) {
        bool is_taught = teacher->method->steps[entry->step_number - 1]->for_core;
        for (size_t i = 0; i < guide->count && !is_taught; i++)
            is_taught = page_teaches(teacher->puzzle, &guide->pages[i], plan, entry);
        if (!is_taught)
            fail_msg("%s: no page has \"%s\"", teacher->puzzle->name, entry->why);
    }
}

TEST(every_planned_entry_is_one_of_the_guides_cases)
{
    Random random = random_seeded(3);
    FOR_EACH_BIG_CUBE(kind)
    {
        Teacher *teacher = teacher_create(test_puzzle(kind), (Colour)kind);
        Guide guide = guide_create(teacher);
        for (int i = 0; i < 10; i++) {
            State state = test_random_state(teacher->puzzle, &random);
            Plan plan = {0};
            assert_true(teacher_plan(teacher, &state, &plan));
            check_plan_is_taught(&guide, &plan);
            plan_free(&plan);
        }
        guide_free(&guide);
        teacher_free(teacher);
    }
}

/* As for someone who asks for a fresh hint after each hold, setup and sequence. */
TEST(planning_again_after_every_entry_reaches_a_3x3)
{
    Random random = random_seeded(4);
    FOR_EACH_BIG_CUBE(kind)
    {
        Teacher *teacher = teacher_create(test_puzzle(kind), WHITE);
        /* Only the 4x4 often has two colours that are equally far on. */
        for (int i = 0; i < (kind == PUZZLE_4X4 ? 200 : 5); i++) {
            State state = test_random_state(teacher->puzzle, &random);
            for (int hints = 0; teacher_steps_done(teacher, &state) < REDUCING_STEPS; hints++) {
                assert_true(hints < 1000);
                State end = state;
                Plan plan = {0};
                assert_true(teacher_plan_next(teacher, &end, &plan));
                Alg moves = plan_entry_moves(&plan, plan.entries);
                alg_apply(teacher->puzzle, &moves, &state);
                plan_free(&plan);
            }
        }
        teacher_free(teacher);
    }
}

static void each_case_page(void (*check)(const Teacher *teacher, const Page *page))
{
    FOR_EACH_BIG_CUBE(kind)
    {
        Teacher *teacher = teacher_create(test_puzzle(kind), WHITE);
        Guide guide = guide_create(teacher);
        for (const Page *page = guide.pages; page < guide.pages + guide.count; page++)
            if (page->kind == PAGE_EXAMPLE && !teacher->method->steps[page->step]->for_core &&
                alg_turn_count(teacher->puzzle, &page->moves) > 0)
                check(teacher, page);
        guide_free(&guide);
        teacher_free(teacher);
    }
}

static void check_hint_is_the_page(const Teacher *teacher, const Page *page)
{
    State state = page->state;
    /* Made from a solved cube, a picture of these two centres has later ones whole, but dimmed. */
    if (page->step != THIRD_CENTRE && page->step != FOURTH_CENTRE)
        assert_int_equal(teacher_steps_done(teacher, &state), page->step);
    Plan plan = {0};
    assert_true(teacher_plan_next(teacher, &state, &plan));
    Alg moves = plan_entry_moves(&plan, plan.entries);
    if (!has_the_pages_moves(teacher->puzzle, &moves, page) ||
        !strstr(text_string(&page->text), plan.entries->why) ||
        memcmp(&page->marks, &plan.entries->marks, sizeof page->marks) != 0)
        fail_msg("%s: the hint for \"%s\" is \"%s\"", teacher->puzzle->name,
                 text_string(&page->title), plan.entries->why);
    plan_free(&plan);
}

TEST(in_each_picture_the_hint_is_that_case_with_nothing_to_get_ready)
{
    each_case_page(check_hint_is_the_page);
}

/* Where a case's words put its piece on a 5x5. It shows the top centre's colour there, or for a
 * wing the colour that the front left edge has in front. */
static const struct {
    const char *title;
    int face, row, column;
} said_places[] = {
    {"The first bar", FACE_F, 2, 3},
    {"Fill the bar", FACE_R, 1, 3},
    {"Lift the bar", FACE_F, 2, 3},
    {"A piece on the front", FACE_F, 1, 1},
    {"A loose piece on top", FACE_U, 3, 3},
    {"A piece on the bottom", FACE_D, 3, 3},
    {"Lift a piece", FACE_F, 3, 3},
    {"Lift from the bottom", FACE_D, 3, 3},
    {"A piece between the corners", FACE_F, 2, 3},
    {"Swap from the bottom", FACE_D, 2, 3},
    {"Front colour sideways", FACE_F, 0, 3},
    {"Front colour up", FACE_U, 3, 4},
    {"Sideways, far end", FACE_F, 0, 1},
    {"Colour up, far end", FACE_U, 1, 4},
    {"Front right, but flipped", FACE_R, 1, 0},
    {"Join a low wing", FACE_F, 3, 4},
    {"Join a high wing", FACE_F, 1, 4},
};

static const Page *page_titled(const Guide *guide, const char *title)
{
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++)
        if (strcmp(title, text_string(&page->title)) == 0)
            return page;
    fail_msg("no page is called \"%s\"", title);
    return guide->pages;
}

TEST(each_picture_has_its_piece_where_its_words_say)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_5X5);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Guide guide = guide_create(teacher);
    for (size_t i = 0; i < COUNT_OF(said_places); i++) {
        const Page *page = page_titled(&guide, said_places[i].title);
        PlaceId place =
            puzzle_place(puzzle, said_places[i].face, said_places[i].row, said_places[i].column);
        PlaceId key = page->step < CENTRE_STEPS ? puzzle_place(puzzle, FACE_U, 2, 2)
                                                : puzzle_place(puzzle, FACE_F, 2, 0);
        assert_true(place_set_has(&page->marks.piece, place));
        assert_false(place_set_has(&page->dimmed, place));
        assert_int_equal(page->state.stickers[place], page->state.stickers[key]);
    }
    guide_free(&guide);
    teacher_free(teacher);
}

/* A reader's place and practice are stored by the steps' numbers. */
TEST(the_steps_keep_their_numbers)
{
    static const char *const names[] = {"First centre",   "Opposite centre",  "Third centre",
                                        "Fourth centre",  "Last two centres", "Edge pairing",
                                        "Last two edges", "White cross"};
    FOR_EACH_BIG_CUBE(kind)
    {
        Teacher *teacher = teacher_create(test_puzzle(kind), WHITE);
        for (int step = 0; step < (int)COUNT_OF(names); step++)
            assert_string_equal(teacher_step_name(teacher, step).text, names[step]);
        assert_int_equal(teacher_step_count(teacher), teacher->puzzle->has_anchors ? 14 : 16);
        teacher_free(teacher);
    }
}

TEST(the_order_of_the_colours_is_that_of_a_real_cube)
{
    static const char *const orders[] = {
        [WHITE] = "green, red, blue, orange", [YELLOW] = "blue, red, green, orange"};
    for (size_t first = 0; first < COUNT_OF(orders); first++) {
        if (!orders[first])
            continue;
        Teacher *teacher = teacher_create(test_puzzle(PUZZLE_4X4), (Colour)first);
        Guide guide = guide_create(teacher);
        const Page *page = guide.pages;
        while (page->step != FOURTH_CENTRE || page->kind != PAGE_EXAMPLE)
            page++;
        assert_contains(text_string(&page->text), orders[first]);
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
        cmocka_unit_test(every_planned_entry_is_one_of_the_guides_cases),
        cmocka_unit_test(planning_again_after_every_entry_reaches_a_3x3),
        cmocka_unit_test(in_each_picture_the_hint_is_that_case_with_nothing_to_get_ready),
        cmocka_unit_test(each_picture_has_its_piece_where_its_words_say),
        cmocka_unit_test(the_steps_keep_their_numbers),
        cmocka_unit_test(the_order_of_the_colours_is_that_of_a_real_cube),
        cmocka_unit_test(each_step_has_positions_to_practise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
