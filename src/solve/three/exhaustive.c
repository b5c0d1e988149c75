/* Tries every solution of one length that the tables cannot rule out.
 *
 * Each of a cube's six views gives a bound. A view is "tight" where it needs every turn that is
 * left. A turn at one end of the solution leaves the view from the other end about its own axis as
 * it was, so a tight view forbids those turns, and three tight views forbid all. Each node then
 * grows at whichever end has fewer turns to try.
 *
 * Children are judged in batches, a view at a time: most fail on their first or second, and the
 * entries for a whole batch are on their way from memory at once. */
#include "solve/three/searches.h"

enum {
    BATCH = 16,
    ALL_AXES = (1 << AXES) - 1,
    TASK_DEPTH = 12, /* The tables say nothing with this many turns left. */
    MOST_TASK_TURNS = 3,
    FIRST_DEEP_DEPTH = 14,
};

typedef struct {
    Views views;
    Path path;
    End end;
    uint32_t turns; /* To try at that end. */
} Node;

typedef struct {
    uint8_t parent, turn;
    uint8_t tight; /* A bit an axis: first the views from the other end, then those from its own. */
} Child;

typedef struct {
    const Views *views;
    int depth, task_turns;
    const LargeEntries *large;
} Search;

/* The direct views follow turns at the front, and the inverse views turns at the back. */
static inline Cube view_after(const Node *parent, int turn, bool own_end, int axis)
{
    Sense sense = (parent->end == FRONT) == own_end ? DIRECT : INVERSE;
    Cube view = parent->views.cubes[sense][axis];
    Cube effect = three_tables.turns[sense][axis][turn];
    return own_end ? cube_then(view, effect) : cube_then(effect, view);
}

static bool uses_large(const Search *search, int left)
{
    return search->large && left > DOMINO_REACH && left <= LARGE_HORIZON;
}

/* Where a view is in the tables, which it starts to fetch. */
static inline uint64_t locate(const LargeEntries *large, int left, Cube view)
{
    if (large) {
        uint32_t index = large_index(large, view);
        __builtin_prefetch(&large->shortfalls[index / ENTRIES_IN_A_BYTE]);
        return index;
    }
    uint64_t hash = key_hash(domino_key(&three_tables, view));
    Filter first = three_tables.domino[left < DOMINO_REACH ? left : DOMINO_REACH];
    __builtin_prefetch(&three_tables.words[filter_word(first, hash)]);
    return hash;
}

/* At least the turns that a view has to spare: negative where it needs more than are left. */
static inline int spare_turns(const LargeEntries *large, int left, uint64_t location)
{
    if (large)
        return large_shortfall(large, (uint32_t)location) + left - LARGE_HORIZON;
    const ThreeTables *tables = &three_tables;
    if (left <= DOMINO_REACH && !filter_claims(tables->words, tables->domino[left], location))
        return -1;
    return filter_claims(tables->words, tables->domino[left - 1], location);
}

/* Keeps the children that one more view allows. The view that a turn leaves alone rarely objects,
 * so its axis comes last. */
static size_t sift(const LargeEntries *large, int left, int stage, const Node *parents,
                   Child *children, size_t count)
{
    bool own_end = stage >= AXES;
    int shift = own_end ? AXES : 0;
    uint64_t locations[BATCH * TURNS];
    uint8_t axes[TURNS];
    for (int turn = 0; turn < TURNS; turn++)
        axes[turn] = (uint8_t)((turn_axis(turn) + stage + 1) % AXES);

    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        Cube view = view_after(&parents[child.parent], child.turn, own_end, axes[child.turn]);
        locations[i] = locate(large, left, view);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        int spare = spare_turns(large, left, locations[i]);
        child.tight |= (uint8_t)((spare == 0) << (shift + axes[child.turn]));
        children[kept] = child;
        kept += (spare >= 0) & (child.tight >> shift != ALL_AXES);
    }
    return kept;
}

/* The turns at an end that are left by the views from the other. A half turn changes no domino's
 * distance about any axis, though it does change the large table's. */
static uint32_t allowed_turns(const Path *path, End end, int tight_axes, bool by_large)
{
    uint32_t turns = path_next_turns(path, end);
    for (int axis = 0; axis < AXES; axis++)
        if (tight_axes >> axis & 1)
            turns &= ~((uint32_t)UP_DOWN_TURNS << TURNS_OF_A_FACE * axis);
    return tight_axes && !by_large ? turns & ~(uint32_t)HALF_TURNS : turns;
}

static void grow(Node *node, const Node *parent, Child child, bool by_large)
{
    End own = parent->end;
    End other = own == FRONT ? BACK : FRONT;
    for (int axis = 0; axis < AXES; axis++) {
        node->views.cubes[DIRECT][axis] = view_after(parent, child.turn, own == FRONT, axis);
        node->views.cubes[INVERSE][axis] = view_after(parent, child.turn, own == BACK, axis);
    }
    node->path = parent->path;
    path_add(&node->path, own, child.turn);
    uint32_t at_own = allowed_turns(&node->path, own, child.tight & ALL_AXES, by_large);
    uint32_t at_other = allowed_turns(&node->path, other, child.tight >> AXES, by_large);
    bool change = __builtin_popcount(at_other) < __builtin_popcount(at_own);
    node->end = change ? other : own;
    node->turns = change ? at_other : at_own;
}

static bool any_solved(Runner *runner, const Node *nodes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (cube_equal(&nodes[i].views.cubes[DIRECT][0], &three_tables.solved)) {
            runner->path = nodes[i].path;
            return true;
        }
    }
    return false;
}

static bool descend(const Search *search, Runner *runner, const Node *parents, size_t parent_count)
{
    int left = search->depth - path_length(&parents[0].path) - 1;
    if (left < 0)
        return any_solved(runner, parents, parent_count);

    Child children[BATCH * TURNS];
    size_t count = 0;
    for (size_t parent = 0; parent < parent_count; parent++)
        for (uint32_t turns = parents[parent].turns; turns; turns &= turns - 1)
            children[count++] = (Child){(uint8_t)parent, (uint8_t)__builtin_ctz(turns), 0};

    const LargeEntries *large = uses_large(search, left) ? search->large : NULL;
    bool judged = large || (left > 0 && left <= DOMINO_REACH + 1);
    for (int stage = 0; judged && stage < SENSES * AXES && count > 0; stage++) {
        runner_spend(runner, count);
        count = sift(large, left, stage, parents, children, count);
    }

    Node nodes[BATCH];
    for (size_t first = 0; first < count && !runner->stopped; first += BATCH) {
        size_t batch = count - first < BATCH ? count - first : BATCH;
        for (size_t i = 0; i < batch; i++)
            grow(&nodes[i], &parents[children[first + i].parent], children[first + i], large);
        if (descend(search, runner, nodes, batch))
            return true;
    }
    return false;
}

/* The digits of a task's number are its first turns. */
static bool run_task(const void *context, Runner *runner)
{
    const Search *search = context;
    Node node = {.views = *search->views, .end = FRONT, .turns = ALL_TURNS};
    size_t digits = runner->task;
    for (int i = 0; i < search->task_turns; i++, digits /= TURNS) {
        Node parent = node;
        Child child = {.turn = (uint8_t)(digits % TURNS)};
        if (!(parent.turns >> child.turn & 1))
            return false;
        grow(&node, &parent, child, false);
    }
    return descend(search, runner, &node, 1);
}

SearchStatus FOR_THIS_BUILD(exhaustive)(const Views *views, int depth, const LargeEntries *large,
                                        Budget *budget, Path *path)
{
    Search search = {views, depth, 0, large};
    size_t tasks = 1;
    for (; search.task_turns < MOST_TASK_TURNS && depth - search.task_turns > TASK_DEPTH;
         search.task_turns++)
        tasks *= TURNS;
    return race_run(budget, depth >= FIRST_DEEP_DEPTH, tasks, run_task, &search, path);
}
