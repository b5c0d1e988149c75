#include "support/later_methods.h"

#include "support/plans.h"
#include "support/test.h"
#include "teach/coach.h"
#include "teach/methods.h"
#include "teach/step.h"

const LaterMethod later_methods[LATER_METHODS] = {
    {PUZZLE_3X3, "2look", 90}, {PUZZLE_3X3, "cfop", 68}, {PUZZLE_2X2, "ortega", 28}};

Teacher *later_teacher(const char *name, Colour first)
{
    const LaterMethod *method = later_methods;
    while (strcmp(method->name, name) != 0)
        method++;
    const Puzzle *puzzle = test_puzzle(method->kind);
    return teacher_of_method(puzzle, taught_method(puzzle, name, &(Error){0}), first);
}

static bool only_gets_ready(const Puzzle *puzzle, const Alg *moves)
{
    for (size_t i = 0; i < moves->count; i++)
        if (!move_is_rotation(puzzle, moves->moves[i]) &&
            (moves->moves[i].axis != puzzle->upright_axis || moves->moves[i].last != 0))
            return false;
    return true;
}

/* They are the page's, but for an opening that went into the setup; or a form that it lists. */
static bool page_has_moves(const Puzzle *puzzle, const Page *page, const Alg *moves)
{
    bool same = moves->count <= page->moves.count;
    Alg opening = {.moves = page->moves.moves, .count = page->moves.count - moves->count};
    for (size_t i = 0; same && i < moves->count; i++)
        same = move_equal(puzzle, moves->moves[i], page->moves.moves[opening.count + i]);
    if (same)
        return only_gets_ready(puzzle, &opening);
    Text form = {0};
    text_add(&form, " ");
    alg_format(puzzle, moves, &form);
    bool is_listed = false;
    for (const char *at = text_string(&page->text); (at = strstr(at, text_string(&form))); at++)
        is_listed |= at[-1] == ':' && strchr(";.", at[form.length]);
    text_free(&form);
    return is_listed;
}

static size_t page_of(const Guide *guide, const PlanEntry *entry, const Alg *moves)
{
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++)
        if (page->step + 1 == entry->step_number && page->sequence &&
            strcmp(page->sequence, entry->sequence) == 0 &&
            page_has_moves(guide->teacher->puzzle, page, moves))
            return (size_t)(page - guide->pages);
    fail_msg("%s is no page of step %d: %s", entry->sequence, entry->step_number, entry->why);
    return 0;
}

int solve_by_the_guide(const LaterMethod *method, int count)
{
    Teacher *teacher = later_teacher(method->name, WHITE);
    const Puzzle *puzzle = teacher->puzzle;
    Guide guide = guide_create(teacher);
    bool *used = allocate(guide.count, sizeof *used);
    Random random = random_seeded(1);
    size_t turns = 0;
    for (int i = 0; i < count; i++) {
        State state = test_random_state(puzzle, &random);
        Plan plan = {0};
        assert_true(teacher_plan(teacher, &state, &plan));
        turns += check_plan(teacher, state, &plan);
        for (const PlanEntry *entry = plan.entries; entry < plan.entries + plan.count; entry++) {
            Alg moves = plan_entry_moves(&plan, entry);
            if (entry->sequence)
                used[page_of(&guide, entry, &moves)] = true;
            else
                assert_true(only_gets_ready(puzzle, &moves) && alg_turn_count(puzzle, &moves) <= 1);
        }
        plan_free(&plan);
    }
    assert_in_range(turns, 0, method->most_mean_turns * (size_t)count);
    int unused = 0;
    for (size_t page = 0; page < guide.count; page++)
        unused += guide.pages[page].sequence && !used[page];
    free(used);
    guide_free(&guide);
    teacher_free(teacher);
    return unused;
}

static void turn(Coach *coach, const Puzzle *puzzle, State *state, Move move, bool is_undo)
{
    state_turn(puzzle, state, move);
    coach_move(coach, move, is_undo);
    coach_plan(coach);
}

/* False where the slip happens to give another position of the plan, held another way. */
static bool slip_and_undo(Coach *coach, const Puzzle *puzzle, State state, Move slip)
{
    Move next = coach_hint(coach)->next;
    turn(coach, puzzle, &state, slip, false);
    const Hint *hint = coach_hint(coach);
    bool is_coached = hint->undo_count == 1 && move_equal(puzzle, hint->next, move_inverse(slip));
    if (!is_coached)
        assert_contains(hint->entry->why, "You have changed your hold");
    turn(coach, puzzle, &state, move_inverse(slip), true);
    assert_true(!is_coached || move_equal(puzzle, coach_hint(coach)->next, next));
    return is_coached;
}

int slip_at_every_move(const Teacher *teacher, Random *random)
{
    const Puzzle *puzzle = teacher->puzzle;
    State state = test_random_state(puzzle, random);
    Coach *coach = coach_create(teacher, &state, &(Alg){0});
    int coached = 0;
    Move last = {0};
    for (const Hint *hint; (hint = coach_hint(coach));) {
        Move next = hint->next;
        /* About another axis than the last move too, or it might be read as a part of that. */
        Move slip = {.amount = 1};
        while (slip.axis == next.axis || slip.axis == last.axis)
            slip.axis++;
        State slipped = state;
        state_turn(puzzle, &slipped, slip);
        int step = hint->entry->step_number - 1, done = teacher_steps_done(teacher, &slipped);
        bool spoils = done < step || (done == step && hint->entry->sequence && hint->index > 0);
        if (spoils && !move_is_rotation(puzzle, next))
            coached += slip_and_undo(coach, puzzle, state, slip);
        turn(coach, puzzle, &state, next, false);
        last = next;
    }
    assert_true(state_is_solved(puzzle, &state));
    coach_free(coach);
    return coached;
}
