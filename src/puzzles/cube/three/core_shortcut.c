/* Finds a solution for about half of all cubes, with a fortieth of the work of trying every one.
 *
 * Edge orientation can be defined about any axis, and only quarter turns about that axis change it.
 * Many solutions have a run of ten turns or so without such a turn, for one axis or another, and
 * all through that run the edges are oriented. So this tries only the starts and endings that
 * orient the edges, which are a few in a thousand, and the filter of cores judges what lies between
 * them.
 *
 * The shorter of the start and the ending is tried in every way. The longer is the "guided" end:
 * the tables in puzzles/cube/three/flips.h give just the ways that then orient the edges. */
#include "base/number.h"
#include "puzzles/cube/three/core_tree.h"

enum {
    LENGTHS_TRIED = 4,
    FIRST_THREADED_LENGTH = 6,
    /* A cube with its edges nearly oriented has far too many such starts and endings, so a task is
     * given up after several times its usual work. The limit is given for a solution so many turns
     * longer than the filter's reach, and is multiplied by BRANCHING for each further turn. */
    USUAL_BEYOND_REACH = 8,
    USUAL_WORK_LIMIT = 400000,
    BRANCHING = 13,
};

typedef struct {
    const SearchInput *input;
    int depth;
    /* Of the start and the ending together, without the quarter turns that bound the run. */
    int length;
} ShortcutLevel;

typedef struct {
    CoreTask *core;
    int axis; /* The edges are to be oriented about this one. */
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

/* Starts the guided end. `turn` is the quarter turn that lies between the other end and the run. */
static void start_guided_end(const ShortcutTask *task, const CoreNode *node, Cube turn)
{
    const Viewpoint *cycled = three_tables.cycled;
    End end = task->guided_end;
    Viewpoint as_held = {cycled[node->axes[other_end(end)]].after, cycled[node->axes[end]].before};
    Cube cube = cube_then(turn, cube_seen_from(node->remainder.views[end], &as_held));
    guide(task, node, cube_flips(cube_seen_from(cube, &cycled[(task->axis + 1) % AXES])),
          task->guided_turns);
}

/* Makes the unguided end, in every way of so many turns, and then the guided one. */
static void try_unguided_end(const ShortcutTask *task, const CoreNode *node, int turns)
{
    End end = other_end(task->guided_end);
    for (int step = 0; step < STEPS && step_length(step) <= turns; step++) {
        CoreNode child;
        core_grow(&child, node, end, step);
        try_unguided_end(task, &child, turns - step_length(step));
    }
    if (turns > 0 || node->axes[end] != task->axis)
        return;
    for (int face = task->axis; face < 2 * AXES; face += AXES)
        start_guided_end(task, node, three_tables.turns[DIRECT][0][face * TURNS_OF_A_FACE]);
}

static int64_t work_allowed(int beyond_reach)
{
    int64_t work = USUAL_WORK_LIMIT;
    for (int turns = USUAL_BEYOND_REACH; turns < beyond_reach; turns++)
        work *= BRANCHING;
    for (int turns = beyond_reach; turns < USUAL_BEYOND_REACH; turns++)
        work /= BRANCHING;
    return work;
}

/* A task's number, divided by ROOTS, gives the axis, the guided end and the other end's length. */
static bool run_task(const void *context, RaceTask *race_task)
{
    const ShortcutLevel *level = context;
    size_t digits = race_task->task / ROOTS;
    int other_turns = (int)(digits / AXES / ENDS);
    int beyond_reach = level->depth - level->input->large->cores.shape.reach;
    CoreTask core;
    core_task_start(&core, level->input, race_task, work_allowed(beyond_reach));
    ShortcutTask task = {&core, (int)(digits % AXES), (End)(digits / AXES % ENDS),
                         level->length - other_turns, level->depth - level->length};
    CoreNode root = core_root(&level->input->views, race_task->task);
    try_unguided_end(&task, &root, other_turns);
    /* The run may also last to the very end of the solution. */
    if (other_turns == 0)
        start_guided_end(&task, &root, three_tables.solved);
    return FOR_THIS_BUILD(core_task_finish)(&core);
}

SearchStatus FOR_THIS_BUILD(core_shortcut)(const SearchInput *input, int depth, Path *path)
{
    /* With longer ends than these, the solutions found would not pay for the work. */
    int longest = depth - input->large->cores.shape.reach - END_TURNS;
    SearchStatus status = SEARCH_IMPOSSIBLE;
    for (int length = max_int(longest - LENGTHS_TRIED + 1, 1);
         length <= longest && status == SEARCH_IMPOSSIBLE; length++) {
        /* Each of the length + 1 ways to share the turns between the two ends is tried once. */
        size_t tasks = (size_t)ROOTS * AXES * (length + 1);
        status = race_run(input->budget, length >= FIRST_THREADED_LENGTH, tasks, run_task,
                          &(ShortcutLevel){input, depth, length}, path);
    }
    return status;
}
