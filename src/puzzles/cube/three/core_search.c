/* Tries every solution of one length, with the filter of cores as the bound. */
#include "base/number.h"
#include "puzzles/cube/three/core_tree.h"

enum {
    /* A task's number fixes a further first step for each turn that a solution has beyond the
       filter's reach and these. */
    TURNS_IN_A_TASK = 5,
    MOST_TASK_STEPS = 3,
};

typedef struct {
    const SearchInput *input;
    int depth, task_steps;
    uint32_t first_turns;
} CoreDepth;

/* Above its root, a task's number gives its first steps, in base STEPS. */
static bool run_task(const void *context, RaceTask *race_task)
{
    const CoreDepth *level = context;
    CoreNode node = core_root(&level->input->views, race_task->task);
    size_t digits = race_task->task / ROOTS;
    if (!(step_turns((int)(digits % STEPS), node.axes[FRONT]) & level->first_turns))
        return false;
    int left = level->depth;
    for (int i = 0; i < level->task_steps; i++, digits /= STEPS) {
        int step = (int)(digits % STEPS);
        CoreNode parent = node;
        core_grow(&node, &parent, FRONT, step);
        left -= step_length(step);
    }
    CoreTask task;
    core_task_start(&task, level->input, race_task, INT64_MAX);
    FOR_THIS_BUILD(core_add)(&task, &node, FRONT, STAY, left);
    return FOR_THIS_BUILD(core_task_finish)(&task);
}

SearchStatus FOR_THIS_BUILD(core_search)(const SearchInput *input, int depth, Path *path)
{
    SearchStatus status = FOR_THIS_BUILD(core_shortcut)(input, depth, path);
    if (status != SEARCH_IMPOSSIBLE)
        return status;
    int beyond = depth - input->large->cores.shape.reach - TURNS_IN_A_TASK;
    CoreDepth level = {input, depth, clamp_int(beyond - 1, 1, MOST_TASK_STEPS),
                       view_first_turns(&input->views, DIRECT, 0)};
    size_t tasks = ROOTS;
    for (int i = 0; i < level.task_steps; i++)
        tasks *= STEPS;
    return race_run(input->budget, beyond > 0, tasks, run_task, &level, path);
}
