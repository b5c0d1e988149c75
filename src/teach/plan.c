#include "teach/plan.h"

#include "base/memory.h"

#include <stdlib.h>

Plan plan_copy(const Plan *plan)
{
    Plan copy = {0};
    alg_add_all(&copy.moves, &plan->moves);
    for (size_t i = 0; i < plan->count; i++)
        *plan_add_entry(&copy) = plan->entries[i];
    return copy;
}

void plan_free(Plan *plan)
{
    alg_free(&plan->moves);
    free(plan->entries);
    *plan = (Plan){0};
}

PlanEntry *plan_add_entry(Plan *plan)
{
    plan->entries = reserve(plan->entries, &plan->capacity, plan->count + 1, sizeof(PlanEntry));
    PlanEntry *entry = &plan->entries[plan->count++];
    *entry = (PlanEntry){.first_move = plan->moves.count};
    return entry;
}

void plan_add_move(Plan *plan, Move move)
{
    alg_add(&plan->moves, move);
    plan->entries[plan->count - 1].move_count++;
}

const PlanEntry *plan_entry_at(const Plan *plan, size_t move)
{
    for (size_t i = 0; i < plan->count; i++)
        if (move < plan->entries[i].first_move + plan->entries[i].move_count)
            return &plan->entries[i];
    return NULL;
}

Alg plan_entry_moves(const Plan *plan, const PlanEntry *entry)
{
    return alg_part(&plan->moves, entry->first_move, entry->first_move + entry->move_count);
}

void plan_marks_follow(const Puzzle *puzzle, PlanMarks *marks, Move move)
{
    marks->piece = place_set_moved(puzzle, &marks->piece, move);
    if (move_is_rotation(puzzle, move))
        marks->goal = place_set_moved(puzzle, &marks->goal, move);
}

void plan_marks_rewind(const Puzzle *puzzle, PlanMarks *marks, const Alg *moves)
{
    for (size_t i = moves->count; i-- > 0;)
        plan_marks_follow(puzzle, marks, move_inverse(moves->moves[i]));
}
