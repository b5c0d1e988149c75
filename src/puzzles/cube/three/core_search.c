/* Tries every solution of one length, with the filter of cores as the bound. */
#include "base/number.h"
#include "puzzles/cube/three/core_tree.h"

/* A solution up to this many turns longer than the filter's reach is sought on one thread. */
enum { UNTHREADED_TURNS = 5 };

/* Longer solutions are split into more tasks, by fixing up to this many of their first steps. */
enum { MOST_TASK_STEPS = 3 };

typedef struct {
    const SearchInput *input;
    int depth, task_steps;
    uint32_t first_turns;
} CoreDepth;

/* A task's number, divided by ROOTS, gives its first steps as digits in base STEPS. */
static bool run_task(const void *context, RaceTask *race_task)
{
    const CoreDepth *search = context;
    CoreNode node = core_root(&search->input->views, race_task->task);
    size_t digits = race_task->task / ROOTS;
    /* On a symmetric cube, a pair is needed where either of its turns is. */
    if (!(step_turns((int)(digits % STEPS), node.axes[FRONT]) & search->first_turns))
        return false;
    int left = search->depth;
    for (int i = 0; i < search->task_steps; i++, digits /= STEPS) {
        int step = (int)(digits % STEPS);
        CoreNode parent = node;
        core_grow(&node, &parent, FRONT, step);
        left -= step_length(step);
    }
    CoreTask task;
    core_task_start(&task, search->input, race_task, INT64_MAX);
    FOR_THIS_BUILD(core_add)(&task, &node, FRONT, STAY, left);
    return FOR_THIS_BUILD(core_task_finish)(&task);
}

SearchStatus FOR_THIS_BUILD(core_search)(const SearchInput *input, int depth, Path *path)
{
    SearchStatus status = FOR_THIS_BUILD(core_shortcut)(input, depth, path);
    if (status != SEARCH_IMPOSSIBLE)
        return status;
    int beyond = depth - input->large->cores.shape.reach - UNTHREADED_TURNS;
    CoreDepth search = {input, depth, clamp_int(beyond - 1, 1, MOST_TASK_STEPS),
                        view_first_turns(&input->views, DIRECT, 0)};
    size_t tasks = ROOTS;
    for (int i = 0; i < search.task_steps; i++)
        tasks *= STEPS;
    return race_run(input->budget, beyond > 0, tasks, run_task, &search, path);
}
