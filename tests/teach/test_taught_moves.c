/* Every move that is taught is one that the guide has taught by then. */
#include "support/test.h"
#include "teach/guide.h"
#include "teach/step.h"

static bool are_same_moves(const Puzzle *puzzle, Alg moves, Alg sequence, size_t skipped)
{
    bool same = moves.count + skipped == sequence.count;
    for (size_t i = 0; same && i < moves.count; i++)
        same = move_equal(puzzle, moves.moves[i], sequence.moves[skipped + i]);
    return same;
}

static bool says(const Guide *guide, int step, const char *words)
{
    for (const Page *page = guide->pages; page->step <= step; page++)
        if (strstr(text_string(&page->text), words))
            return true;
    return false;
}

/* A change of hold, one turn in the words of a page, or the sequence of a case. */
static bool is_taught(const Guide *guide, const Plan *plan, const PlanEntry *entry)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    Alg moves = plan_entry_moves(plan, entry);
    int step = entry->step_number - 1;
    size_t turns = alg_turn_count(puzzle, &moves);
    if (turns == 0 || (turns == 1 && says(guide, step, entry->why)))
        return true;
    size_t skipped =
        strstr(entry->why, "without its first move") && says(guide, step, "leave out both");
    for (const Page *page = guide->pages; page->step <= step; page++)
        if (page->kind == PAGE_EXAMPLE && !page->turn_varies &&
            (page->step == step || page->sequence) && (page->rule || turns > 1) &&
            are_same_moves(puzzle, moves, page_sequence(page), skipped))
            return true;
    return false;
}

/* An entry without a named sequence needs no reminder. */
static bool is_listed_by_its_step(const Guide *guide, const Plan *plan, const PlanEntry *entry)
{
    (void)plan;
    int step = entry->step_number - 1;
    for (const Page *page = guide->pages; entry->sequence && page->step <= step; page++)
        if (page->sequence && strcmp(page->sequence, entry->sequence) == 0 &&
            (page->step == step || page_is_reused(guide, page, step)))
            return true;
    return !entry->sequence;
}

typedef bool EntryCheck(const Guide *guide, const Plan *plan, const PlanEntry *entry);

static void check_solves(PuzzleKind kind, int count, EntryCheck *check)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Guide guide = guide_create(teacher);
    Random random = random_seeded(kind);
    while (count-- > 0) {
        State state = test_random_state(puzzle, &random);
        Plan plan = {0};
        assert_true(teacher_plan(teacher, &state, &plan));
        for (const PlanEntry *entry = plan.entries; entry < plan.entries + plan.count; entry++)
            if (!check(&guide, &plan, entry))
                fail_msg("%s, %s: no page has \"%s\"", puzzle->name, entry->step, entry->why);
        plan_free(&plan);
    }
    guide_free(&guide);
    teacher_free(teacher);
}

TEST(each_planned_entry_is_one_of_the_guides_cases)
{
    check_solves(PUZZLE_2X2, 200, is_taught);
    check_solves(PUZZLE_3X3, 200, is_taught);
    check_solves(PUZZLE_PYRAMINX, 200, is_taught);
    check_solves(PUZZLE_SKEWB, 200, is_taught);
    check_solves(PUZZLE_MEGAMINX, 40, is_taught);
}

TEST(each_step_lists_every_sequence_that_its_hints_use)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind))
        check_solves(kind, 20, is_listed_by_its_step);
}

static void expect_first_piece(PuzzleKind kind, const char *position, const char *piece)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    State state = test_state(puzzle, position);
    Plan plan = {0};
    assert_true(teacher_plan_next(teacher, &state, &plan));
    assert_string_equal(plan.entries[0].piece, piece);
    assert_null(strstr(plan.entries[0].why, " side"));
    plan_free(&plan);
    teacher_free(teacher);
}

TEST(a_scrambled_puzzle_is_held_by_a_piece_as_it_has_no_white_side)
{
    expect_first_piece(PUZZLE_2X2, "R D R' D'", "first white corner");
    expect_first_piece(PUZZLE_3X3, "R U F x", "white centre");
    expect_first_piece(PUZZLE_PYRAMINX, "R U L Rv", "yellow centres");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_planned_entry_is_one_of_the_guides_cases),
        cmocka_unit_test(each_step_lists_every_sequence_that_its_hints_use),
        cmocka_unit_test(a_scrambled_puzzle_is_held_by_a_piece_as_it_has_no_white_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
