/* Finds a solution for about half of all cubes, with a fortieth of the work of trying every one.
 *
 * Only quarter turns about one axis flip edges, as they are reckoned for that axis. Many
 * solutions have a run of ten turns or so without such a turn, for one axis or another, and all
 * through that run no edge is flipped. So this tries only the starts and endings that orient the
 * edges, which are a few in a thousand, and the filter of cores judges what lies between them.
 *
 * The shorter of the two is tried in full. The longer is then guided by the table of flips. */
#include "base/number.h"
#include "puzzles/cube/three/core_tree.h"

enum {
    LENGTHS_TRIED = 4,
    FIRST_THREADED_LENGTH = 6,
    /* A task is given up after several times its usual work, which is what a cube with its edges
       nearly oriented would take. That grows with each turn that the filter cannot reach. */
    USUAL_UNREACHED = 8,
    WORK_AT_USUAL_UNREACHED = 400000,
    BRANCHING = 13,
};

typedef struct {
    const SearchInput *input;
    int depth;
    int length; /* Of the start and the ending together, without the two turns beside the run. */
} ShortcutLevel;

typedef struct {
    CoreTask *core;
    int axis; /* That the flips are reckoned for. */
    End guided_end;
    int guided_turns;
    int left_in_run; /* The turns that are left once both ends are made. */
} ShortcutTask;

/* Makes the guided end, in every way of so many turns that orients the edges. */
static void guide(const ShortcutTask *task, const CoreNode *node, int flips, int turns)
{
    const FlipTables *tables = &three_tables.flips;
    /* The tables are for the axis of F and B, which is the last. */
    int axis = (node->axes[task->guided_end] + 2 * AXES - 1 - task->axis) % AXES;
    uint32_t steps = turns <= GUIDED_TURNS ? tables->guides[turns - 1][axis][flips] : ALL_STEPS;
    for (; steps && !core_task_is_over(task->core); steps &= steps - 1) {
        int step = __builtin_ctz(steps), after = turns - step_length(step);
        if (after == 0) {
            FOR_THIS_BUILD(core_add)(task->core, node, task->guided_end, step, task->left_in_run);
        } else {
            CoreNode child;
            core_grow(&child, node, task->guided_end, step);
            guide(task, &child, tables->after[axis][flips][step / 2], after);
        }
    }
}

/* Starts the guided end, given the turn with which the other end is to meet the run. */
static void guide_up_to(const ShortcutTask *task, const CoreNode *node, Cube turn)
{
    const Viewpoint *cycled = three_tables.cycled;
    End end = task->guided_end;
    Viewpoint as_held = {cycled[node->axes[other_end(end)]].after, cycled[node->axes[end]].before};
    Cube cube = cube_then(turn, cube_seen_from(node->remainder.views[end], &as_held));
    guide(task, node, cube_flips(cube_seen_from(cube, &cycled[(task->axis + 1) % AXES])),
          task->guided_turns);
}

/* Makes the other end, in every way of so many turns. */
static void try_all(const ShortcutTask *task, const CoreNode *node, int turns)
{
    End end = other_end(task->guided_end);
    for (int step = 0; step < STEPS && step_length(step) <= turns; step++) {
        CoreNode child;
        core_grow(&child, node, end, step);
        try_all(task, &child, turns - step_length(step));
    }
    if (turns > 0 || node->axes[end] != task->axis)
        return;
    for (int face = task->axis; face < 2 * AXES; face += AXES)
        guide_up_to(task, node, three_tables.turns[DIRECT][0][face * TURNS_OF_A_FACE]);
}

static int64_t work_allowed(int unreached)
{
    int64_t work = WORK_AT_USUAL_UNREACHED;
    for (int turns = USUAL_UNREACHED; turns < unreached; turns++)
        work *= BRANCHING;
    for (int turns = unreached; turns < USUAL_UNREACHED; turns++)
        work /= BRANCHING;
    return work;
}

/* Above its root, a task's number gives the axis, the guided end, and the other end's turns. */
static bool run_task(const void *context, RaceTask *race_task)
{
    const ShortcutLevel *level = context;
    size_t digits = race_task->task / ROOTS;
    int other_turns = (int)(digits / AXES / ENDS);
    int unreached = level->depth - level->input->large->cores.shape.reach;
    CoreTask core;
    core_task_start(&core, level->input, race_task, work_allowed(unreached));
    ShortcutTask task = {&core, (int)(digits % AXES), (End)(digits / AXES % ENDS),
                         level->length - other_turns, level->depth - level->length};
    CoreNode root = core_root(&level->input->views, race_task->task);
    try_all(&task, &root, other_turns);
    /* The run may also last to the very end of the solution. */
    if (other_turns == 0)
        guide_up_to(&task, &root, three_tables.solved);
    return FOR_THIS_BUILD(core_task_finish)(&core);
}

SearchStatus FOR_THIS_BUILD(core_shortcut)(const SearchInput *input, int depth, Path *path)
{
    /* With longer ends than these, the solutions found would not pay for the work. */
    int longest = depth - input->large->cores.shape.reach - END_TURNS;
    SearchStatus status = SEARCH_IMPOSSIBLE;
    for (int length = max_int(longest - LENGTHS_TRIED + 1, 1);
         length <= longest && status == SEARCH_IMPOSSIBLE; length++) {
        /* With an even length, the last split would be the same from either end. */
        size_t tasks = (size_t)ROOTS * AXES * (length + 1);
        status = race_run(input->budget, length >= FIRST_THREADED_LENGTH, tasks, run_task,
                          &(ShortcutLevel){input, depth, length}, path);
    }
    return status;
}
