/* The tree that the optimal search walks with the filter of cores, an axial move at a time. A node
 * knows the axes of the next move at both ends, so one lookup judges all 225 choices of those two
 * moves.
 *
 * Nodes wait in queues until there are enough for a batch, so that the filter's words for hundreds
 * of children are on their way from memory at once. */
#pragma once

#include "puzzles/cube/three/searches.h"

enum { BATCH_NODES = 48, STEP_LENGTHS = 3 };

/* Enough for any path, as the built-in search finds a solution's last five or six turns. */
enum { MOST_STEPS = GODS_NUMBER - 4 };

typedef struct {
    _Alignas(CUBE_BYTES) Remainder remainder;
    uint8_t axes[ENDS];
    uint8_t made_count;
    uint8_t made[MOST_STEPS]; /* The steps that led here, each as `step * ENDS + end`. */
    uint32_t steps;           /* The set of steps to try next. */
} CoreNode;

/* Set up by core_task_start. Nodes share a queue where they have the same number of turns left, and
 * are to grow at the same end, by steps of the same length. */
typedef struct {
    const SearchInput *input;
    RaceTask *race_task;
    int64_t work_left; /* In children. The task gives up when it runs out. */
    bool found;        /* The solution is then in the race task. */
    uint8_t counts[GODS_NUMBER + 1][ENDS][STEP_LENGTHS];
    CoreNode queues[GODS_NUMBER + 1][ENDS][STEP_LENGTHS][BATCH_NODES];
} CoreTask;

/* Only the queues' counts are cleared: clearing their nodes would take longer than most tasks. */
static inline void core_task_start(CoreTask *task, const SearchInput *input, RaceTask *race_task,
                                   int64_t work)
{
    task->input = input;
    task->race_task = race_task;
    task->work_left = work;
    task->found = false;
    memset(task->counts, 0, sizeof task->counts);
}

static inline bool core_task_is_over(const CoreTask *task)
{
    return task->found || task->race_task->stopped || task->work_left < 0;
}

/* The lowest two digits of a task's number, in base AXES, give the axes of the two ends. */
enum { ROOTS = AXES * AXES };

static inline CoreNode core_root(const Views *views, size_t task)
{
    int front = (int)(task % AXES), back = (int)(task / AXES % AXES);
    return (CoreNode){.remainder = remainder_of(three_tables.cycled, views->cubes[DIRECT][0],
                                                views->cubes[INVERSE][0], front, back),
                      .axes = {(uint8_t)front, (uint8_t)back}};
}

static inline __attribute__((always_inline)) void core_grow(CoreNode *node, const CoreNode *parent,
                                                            End end, int step)
{
    const StepEffect *effect = &three_tables.steps[step];
    End other = other_end(end);
    node->remainder.views[end] = cube_then(parent->remainder.views[end], effect->made);
    node->remainder.views[other] = cube_then(effect->undone, parent->remainder.views[other]);
    node->remainder.axes_apart = effect->axes_apart[end][parent->remainder.axes_apart];
    node->axes[end] = effect->axis_after[parent->axes[end]];
    node->axes[other] = parent->axes[other];
    memcpy(node->made, parent->made, sizeof node->made);
    node->made[parent->made_count] = (uint8_t)(step * ENDS + (int)end);
    node->made_count = (uint8_t)(parent->made_count + (step != STAY));
}

/* Queues the node that this step leads to, with `left` turns left, to be judged and searched. */
void FOR_THIS_BUILD(core_add)(CoreTask *task, const CoreNode *parent, End end, int step, int left);

/* Searches all that is still queued. Returns whether the task has found a solution. */
bool FOR_THIS_BUILD(core_task_finish)(CoreTask *task);

/* Tries only the solutions that are quickest to find, so SEARCH_IMPOSSIBLE proves nothing. */
ExhaustiveSearch FOR_THIS_BUILD(core_shortcut);
