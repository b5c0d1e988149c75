#include "modes/enter/walkthrough.h"

#include "teach/step.h"

Walkthrough walkthrough_create(const Teacher *teacher, const State *state)
{
    Walkthrough walk = {.puzzle = teacher->puzzle, .state = *state};
    teacher_plan(teacher, state, &walk.plan);
    return walk;
}

void walkthrough_free(Walkthrough *walk)
{
    plan_free(&walk->plan);
    *walk = (Walkthrough){0};
}

static void make(Walkthrough *walk, Move move, Alg *made)
{
    state_turn(walk->puzzle, &walk->state, move);
    if (made)
        alg_add(made, move);
}

void walkthrough_go(Walkthrough *walk, size_t position, Alg *made)
{
    const Alg *moves = &walk->plan.moves;
    while (walk->position < position && walk->position < moves->count)
        make(walk, moves->moves[walk->position++], made);
    while (walk->position > position)
        make(walk, move_inverse(moves->moves[--walk->position]), made);
}

static bool starts_stride(const Plan *plan, size_t entry, Stride stride)
{
    return stride == STRIDE_SEQUENCE || entry == 0 ||
           plan->entries[entry].step_number != plan->entries[entry - 1].step_number;
}

size_t walkthrough_ahead(const Walkthrough *walk, Stride stride)
{
    const Plan *plan = &walk->plan;
    if (stride == STRIDE_MOVE && walk->position < plan->moves.count)
        return walk->position + 1;
    for (size_t entry = 0; entry < plan->count; entry++)
        if (plan->entries[entry].first_move > walk->position && starts_stride(plan, entry, stride))
            return plan->entries[entry].first_move;
    return plan->moves.count;
}

size_t walkthrough_behind(const Walkthrough *walk, Stride stride)
{
    const Plan *plan = &walk->plan;
    if (stride == STRIDE_MOVE && walk->position > 0)
        return walk->position - 1;
    for (size_t entry = plan->count; entry-- > 0;)
        if (plan->entries[entry].first_move < walk->position && starts_stride(plan, entry, stride))
            return plan->entries[entry].first_move;
    return 0;
}

bool walkthrough_hint(const Walkthrough *walk, Hint *hint)
{
    const Plan *plan = &walk->plan;
    if (walk->position == plan->moves.count)
        return false;
    const PlanEntry *entry = plan->entries;
    while (entry->first_move + entry->move_count <= walk->position)
        entry++;
    *hint = (Hint){.entry = entry,
                   .moves = plan_entry_moves(plan, entry),
                   .index = walk->position - entry->first_move,
                   .next = plan->moves.moves[walk->position],
                   .marks = entry->marks};
    for (size_t i = 0; i < hint->index; i++)
        plan_marks_follow(walk->puzzle, &hint->marks, hint->moves.moves[i]);
    return true;
}
