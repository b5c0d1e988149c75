/* Kociemba's two phases: make the cube a domino, then finish it with domino turns. The first phase
 * may put some of its turns at the back of the solution, which multiplies the short ways to a
 * domino, and those are the ones that are likely to leave a short enough finish.
 *
 * A task is a fixed list of plies. Nodes go down it in batches, so that the filter's words for
 * hundreds of children are on their way from memory at once. */
#include "solve/three/searches.h"

enum {
    BATCH = 16,
    LONGEST_FINISH = 12, /* A longer one costs more to find than another domino does. */
    SHORTEST_FRONT = 7,  /* With fewer turns left, too few of the backs lead anywhere. */
    FIRST_DEEP_LEVEL = 13,
};

typedef struct {
    Cube cube;
    Path path;
} Node;

typedef struct {
    End end;
    uint32_t turns;
    bool finishing;
    const Filter *filter; /* That a child must pass, or NULL. */
} Ply;

typedef struct {
    Ply plies[LONGEST_PATH];
    int level, ply_count;
    Runner *runner;
} Task;

typedef struct {
    uint8_t parent, turn;
} Child;

static inline Cube turned(Cube cube, End end, int turn)
{
    Cube effect = three_tables.turns[DIRECT][0][turn];
    return end == FRONT ? cube_then(cube, effect) : cube_then(effect, cube);
}

static size_t list_children(const Ply *ply, const Node *parents, size_t parent_count,
                            Child *children)
{
    size_t count = 0;
    for (size_t parent = 0; parent < parent_count; parent++) {
        uint32_t turns = ply->turns & path_next_turns(&parents[parent].path, ply->end);
        for (; turns; turns &= turns - 1)
            children[count++] = (Child){(uint8_t)parent, (uint8_t)__builtin_ctz(turns)};
    }
    return count;
}

/* Keeps the children that pass the ply's filter. */
static size_t sift(Ply ply, const Node *parents, Child *children, size_t count)
{
    const ThreeTables *tables = &three_tables;
    Filter filter = *ply.filter;
    Cube cubes[BATCH * TURNS];
    uint32_t reduced[BATCH * TURNS];
    uint64_t hashes[BATCH * TURNS];
    uint8_t passes[BATCH * TURNS];
    for (size_t i = 0; i < count; i++)
        cubes[i] = turned(parents[children[i].parent].cube, ply.end, children[i].turn);
    if (ply.finishing) {
        for (size_t i = 0; i < count; i++)
            reduced[i] = tables->order_symmetry[cube_corner_order(tables, cubes[i])];
        for (size_t i = 0; i < count; i++)
            hashes[i] = finish_key_through(tables, cubes[i], reduced[i]);
    } else {
        for (size_t i = 0; i < count; i++)
            reduced[i] = tables->twists_reduced[cube_twists(tables, cubes[i])];
        for (size_t i = 0; i < count; i++)
            hashes[i] = domino_key_through(tables, cubes[i], reduced[i]/16, reduced[i]%16);
    }
    for (size_t i = 0; i < count; i++) {
        hashes[i] = key_hash(hashes[i]);
        __builtin_prefetch(&tables->words[filter_word(filter, hashes[i])]);
    }
    for (size_t i = 0; i < count; i++)
        passes[i] = filter_claims(tables->words, filter, hashes[i]);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        children[kept] = children[i];
        kept += passes[i];
    }
    return kept;
}

static bool arrive(const Task *task, int ply, Node *nodes, size_t count);

static bool descend(const Task *task, int ply_index, const Node *parents, size_t parent_count)
{
    const Ply *ply = &task->plies[ply_index];
    Child children[BATCH * TURNS];
    size_t count = list_children(ply, parents, parent_count, children);
    runner_spend(task->runner, count);
    if (ply->filter)
        count = sift(*ply, parents, children, count);

    Node nodes[BATCH];
    for (size_t first = 0; first < count && !task->runner->stopped; first += BATCH) {
        size_t batch = count - first < BATCH ? count - first : BATCH;
        for (size_t i = 0; i < batch; i++) {
            Child child = children[first + i];
            nodes[i].cube = turned(parents[child.parent].cube, ply->end, child.turn);
            nodes[i].path = parents[child.parent].path;
            path_add(&nodes[i].path, ply->end, child.turn);
        }
        if (arrive(task, ply_index + 1, nodes, batch))
            return true;
    }
    return false;
}

static bool finish(const Task *task, int ply, const Node *nodes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (cube_equal(&nodes[i].cube, &three_tables.solved)) {
            task->runner->path = nodes[i].path;
            return true;
        }
    }
    return ply < task->ply_count && descend(task, ply, nodes, count);
}

/* The back's innermost turn was tried only clockwise: the other way differs by a half turn, so the
 * same front makes it a domino too. */
static void reverse_innermost_turn(Node *node)
{
    uint8_t *turn = &node->path.turns[path_tip(&node->path, BACK)];
    node->cube = turned(node->cube, BACK, *turn + 1);
    *turn = (uint8_t)turn_inverse(*turn);
}

static bool arrive(const Task *task, int ply, Node *nodes, size_t count)
{
    if (ply < task->level)
        return descend(task, ply, nodes, count);
    if (finish(task, ply, nodes, count))
        return true;
    if (ply > task->level || nodes[0].path.counts[BACK] == 0)
        return false;
    for (size_t i = 0; i < count; i++)
        reverse_innermost_turn(&nodes[i]);
    return finish(task, ply, nodes, count);
}

static void plan_plies(Task *task, int back_turns)
{
    const ThreeTables *tables = &three_tables;
    for (int index = 0; index < task->level; index++) {
        int left = task->level - index - 1;
        Ply ply = {index < back_turns ? BACK : FRONT, ALL_TURNS, false, NULL};
        /* Each end stops on a turn that the finish could not have made. */
        if (index == back_turns - 1)
            ply.turns = CLOCKWISE_TURNS & ~DOMINO_TURNS;
        if (left == 0)
            ply.turns = ALL_TURNS & ~DOMINO_TURNS;
        if (index >= back_turns - 1 && left <= DOMINO_REACH)
            ply.filter = &tables->domino[left];
        task->plies[index] = ply;
    }
    for (int index = task->level; index < task->ply_count; index++) {
        int left = task->ply_count - index - 1;
        const Filter *filter = left <= FINISH_REACH ? &tables->finish[left] : NULL;
        task->plies[index] = (Ply){FRONT, DOMINO_TURNS, true, filter};
    }
}

/* The turn that looks like `seen` in a view. */
static int turn_behind(int seen, Sense sense, int axis)
{
    int turn = 0;
    while (
        !cube_equal(&three_tables.turns[sense][axis][turn], &three_tables.turns[DIRECT][0][seen]))
        turn++;
    return turn;
}

static Path path_behind(const Path *seen, Sense sense, int axis)
{
    Path path = {0};
    for (int i = 0; i < path_length(seen); i++)
        path_add(&path, sense == DIRECT ? FRONT : BACK,
                 turn_behind(path_turn(seen, i), sense, axis));
    return path;
}

typedef struct {
    const Views *views;
    int level, max_turns;
} Level;

static bool run_task(const void *context, Runner *runner)
{
    const Level *level = context;
    int axis = (int)(runner->task % AXES);
    Sense sense = (Sense)(runner->task / AXES % SENSES);
    int back_turns = (int)(runner->task / AXES / SENSES);
    Node root = {.cube = level->views->cubes[sense][axis]};
    if (back_turns == 0 && level->level <= DOMINO_REACH &&
        !filter_claims(three_tables.words, three_tables.domino[level->level],
                       key_hash(domino_key(&three_tables, root.cube))))
        return false;

    Task task = {.level = level->level, .ply_count = level->max_turns, .runner = runner};
    if (task.ply_count > task.level + LONGEST_FINISH)
        task.ply_count = task.level + LONGEST_FINISH;
    plan_plies(&task, back_turns);
    if (!arrive(&task, 0, &root, 1))
        return false;
    runner->path = path_behind(&runner->path, sense, axis);
    return true;
}

SearchStatus FOR_THIS_BUILD(two_phase)(const Views *views, int level, int max_turns, Budget *budget,
                                       Path *path)
{
    size_t splits = level > SHORTEST_FRONT ? (size_t)(level - SHORTEST_FRONT + 1) : 1;
    return race_run(budget, level >= FIRST_DEEP_LEVEL, splits * SENSES * AXES, run_task,
                    &(Level){views, level, max_turns}, path);
}
