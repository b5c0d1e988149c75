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

static bool starts_stride(const Plan *plan, size_t move, Stride stride)
{
    const PlanEntry *entry = plan_entry_at(plan, move);
    if (!entry || move == 0 || stride == STRIDE_MOVE)
        return true;
    return entry->first_move == move &&
           (stride == STRIDE_SEQUENCE || entry->step_number != entry[-1].step_number);
}

void walkthrough_stride(Walkthrough *walk, Stride stride, bool forward, Alg *made)
{
    size_t move = walk->follower.index;
    do
        move = forward ? move + 1 : move - (move > 0);
    while (!starts_stride(&walk->plan, move, stride));
    follower_seek(&walk->follower, move, made);
}
