#include "modes/enter/walkthrough.h"

#include "teach/step.h"

Walkthrough walkthrough_create(const Teacher *teacher, const State *state)
{
    Walkthrough walk = {.teacher = teacher};
    teacher_plan(teacher, state, &walk.plan);
    walk.follower = follower_start(teacher->puzzle, state, walk.plan.moves);
    return walk;
}

void walkthrough_free(Walkthrough *walk)
{
    plan_free(&walk->plan);
    *walk = (Walkthrough){0};
}

static bool starts_stride(const Plan *plan, size_t entry, Stride stride)
{
    return stride == STRIDE_SEQUENCE || entry == 0 ||
           plan->entries[entry].step_number != plan->entries[entry - 1].step_number;
}

size_t walkthrough_ahead(const Walkthrough *walk, Stride stride)
{
    const Plan *plan = &walk->plan;
    if (stride == STRIDE_MOVE && walk->follower.index < plan->moves.count)
        return walk->follower.index + 1;
    for (size_t entry = 0; entry < plan->count; entry++)
        if (plan->entries[entry].first_move > walk->follower.index &&
            starts_stride(plan, entry, stride))
            return plan->entries[entry].first_move;
    return plan->moves.count;
}

size_t walkthrough_behind(const Walkthrough *walk, Stride stride)
{
    const Plan *plan = &walk->plan;
    if (stride == STRIDE_MOVE && walk->follower.index > 0)
        return walk->follower.index - 1;
    for (size_t entry = plan->count; entry-- > 0;)
        if (plan->entries[entry].first_move < walk->follower.index &&
            starts_stride(plan, entry, stride))
            return plan->entries[entry].first_move;
    return 0;
}
