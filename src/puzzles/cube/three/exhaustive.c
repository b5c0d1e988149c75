/* One iteration of IDA*: tries every solution of one length that the built-in filters cannot rule
 * out.
 *
 * Each of a cube's six views gives a bound. A view is "tight" where it needs every turn that is
 * left. A turn at one end of the solution leaves the view from the other end about its own axis as
 * it was, so a tight view forbids those turns, and three tight views forbid all. Each node then
 * grows at whichever end has fewer turns to try.
 *
 * Children are judged in batches, a view at a time: most fail on their first or second, and the
 * entries for a whole batch are on their way from memory at once. */
#include "puzzles/cube/three/searches.h"

enum {
    TASK_DEPTH = 12, /* The tables say nothing with this many turns left. */
    MOST_TASK_TURNS = 3,
    FIRST_DEEP_DEPTH = 14,
    ALL_AXES = (1 << AXES) - 1,
};

typedef struct {
    Views views;
    Path path;
    End end;        /* The end of the solution at which its children add their turn. */
    uint32_t turns; /* The turns to try there. */
} Node;

/* The cheaper form in which a node is kept until it has passed the filters. */
typedef struct {
    uint8_t parent, turn;
    /* A bit for each view that needs every turn that is left. The low three, by axis, are the views
     * from the other end than the parent's, and the next three are from the parent's own. */
    uint8_t tight;
} Child;

typedef struct {
    const SearchInput *input;
    int depth;
    int task_turns; /* That a task's number fixes. */
    uint32_t first_turns;
} OptimalDepth;

typedef struct {
    const OptimalDepth *search;
    RaceTask *race_task;
    Probes *probes;
    int8_t spare[MOST_CHILDREN]; /* 0 for a tight view, and less for a hopeless one. */
} OptimalTask;

/* The turns that may be added at one end, given which views from the other end are tight. A half
 * turn never changes such a view's distance. */
static uint32_t allowed_turns(const Path *path, End end, int tight_axes)
{
    uint32_t turns = path_next_turns(path, end);
    for (int axis = 0; axis < AXES; axis++)
        if (tight_axes >> axis & 1)
            turns &= ~((uint32_t)UP_DOWN_TURNS << TURNS_OF_A_FACE * axis);
    return tight_axes ? turns & ~(uint32_t)HALF_TURNS : turns;
}

/* One of a child's views: from the end at which its turn is made, or from the other. */
static inline Cube child_view(const Node *parent, int turn, bool own_end, int axis)
{
    Sense sense = (parent->end == FRONT) == own_end ? DIRECT : INVERSE;
    return view_after(&parent->views, sense, axis, parent->end, turn);
}

/* A view is hopeless where the filter for the number of turns that are left does not hold it. It is
 * tight where that filter holds it, but the one for a turn fewer does not. */
static void judge_by_filters(OptimalTask *task, int left, size_t count)
{
    const uint64_t *words = three_tables.words;
    Probes *probes = task->probes;
    bool beyond = left > PHASE_1_DEPTH;
    probes_locate(probes, count, PHASE_1, words, three_tables.domino[left - beyond]);
    uint16_t claims[MOST_CHILDREN];
    size_t claim_count = 0;
    for (size_t i = 0; i < count; i++) {
        bool claimed = filter_first_flag(words[probes->places[i]], probes->hashes[i]);
        task->spare[i] = (int8_t)(claimed + beyond - 1);
        claims[claim_count] = (uint16_t)i;
        claim_count += claimed;
    }
    Filter nearer = three_tables.domino[left - 1];
    for (size_t n = 0; !beyond && n < claim_count; n++)
        task->spare[claims[n]] = (int8_t)filter_claims(words, nearer, probes->hashes[claims[n]]);
}

/* Keeps the children that may be within `left` turns of solved, by the filters of whole cubes. The
 * views alone prune almost nothing where a cube is close to the goal of phase 1 about every axis,
 * as it is after half turns or with only the last layer left. */
static size_t sift_whole(OptimalTask *task, int left, const Node *parents, Child *children,
                         size_t count)
{
    const uint64_t *words = three_tables.words;
    Probes *probes = task->probes;
    for (size_t i = 0; i < count; i++)
        probes->cubes[i] = child_view(&parents[children[i].parent], children[i].turn, true, 0);
    probes_locate(probes, count, WHOLE_SOLVE, words, three_tables.whole[left]);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (filter_first_flag(words[probes->places[i]], probes->hashes[i]))
            children[kept++] = children[i];
    return kept;
}

/* Keeps the children that one more view does not rule out. The view about the axis of a child's
 * turn seldom rules it out, so it is asked last. */
static size_t sift_by_view(OptimalTask *task, int left, int stage, const Node *parents,
                           Child *children, size_t count)
{
    bool own_end = stage >= AXES;
    int shift = own_end ? AXES : 0;
    uint8_t axes[TURNS];
    for (int turn = 0; turn < TURNS; turn++)
        axes[turn] = (uint8_t)((turn_axis(turn) + stage + 1) % AXES);

    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        task->probes->cubes[i] =
            child_view(&parents[child.parent], child.turn, own_end, axes[child.turn]);
    }
    judge_by_filters(task, left, count);

    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        child.tight |= (uint8_t)((task->spare[i] == 0) << (shift + axes[child.turn]));
        children[kept] = child;
        kept += (task->spare[i] >= 0) & (child.tight >> shift != ALL_AXES);
    }
    return kept;
}

static void grow(Node *node, const Node *parent, Child child)
{
    End own = parent->end;
    End other = other_end(own);
    for (int axis = 0; axis < AXES; axis++) {
        node->views.cubes[DIRECT][axis] = child_view(parent, child.turn, own == FRONT, axis);
        node->views.cubes[INVERSE][axis] = child_view(parent, child.turn, own == BACK, axis);
    }
    node->path = parent->path;
    path_add(&node->path, own, child.turn);
    uint32_t at_own = allowed_turns(&node->path, own, child.tight & ALL_AXES);
    uint32_t at_other = allowed_turns(&node->path, other, child.tight >> AXES);
    bool change = __builtin_popcount(at_other) < __builtin_popcount(at_own);
    node->end = change ? other : own;
    node->turns = change ? at_other : at_own;
}

static bool any_solved(RaceTask *race_task, const Node *nodes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (cube_equal(&nodes[i].views.cubes[DIRECT][0], &three_tables.solved)) {
            race_task->path = nodes[i].path;
            return true;
        }
    }
    return false;
}

/* Near the end, the next turn is judged by the filter of whole cubes, which is cheaper than asking
 * the remaining views now. */
static int views_worth_asking(int left)
{
    if (left == WHOLE_REACH + 1)
        return AXES;
    return left > 0 && left <= PHASE_1_DEPTH + 1 ? VIEWS : 0;
}

static size_t sift_by_views(OptimalTask *task, int left, const Node *parents, Child *children,
                            size_t count)
{
    if (left <= WHOLE_REACH)
        count = sift_whole(task, left, parents, children, count);
    int stages = views_worth_asking(left);
    for (int stage = 0; stage < stages && count > 0; stage++)
        count = sift_by_view(task, left, stage, parents, children, count);
    return count;
}

static size_t list_children(const Node *parents, size_t parent_count, Child *children)
{
    size_t count = 0;
    for (size_t parent = 0; parent < parent_count; parent++)
        for (uint32_t turns = parents[parent].turns; turns; turns &= turns - 1)
            children[count++] = (Child){(uint8_t)parent, (uint8_t)__builtin_ctz(turns), 0};
    return count;
}

static bool descend(OptimalTask *task, const Node *parents, size_t parent_count)
{
    const OptimalDepth *search = task->search;
    RaceTask *race_task = task->race_task;
    int left = search->depth - path_length(&parents[0].path) - 1;
    if (left < 0)
        return any_solved(race_task, parents, parent_count);

    Child children[MOST_CHILDREN];
    size_t count = list_children(parents, parent_count, children);
    race_task_spend(race_task, count);
    count = sift_by_views(task, left, parents, children, count);

    Node nodes[BATCH];
    for (size_t first = 0; first < count && !race_task->stopped; first += BATCH) {
        size_t batch = batch_size(first, count, BATCH);
        for (size_t i = 0; i < batch; i++)
            grow(&nodes[i], &parents[children[first + i].parent], children[first + i]);
        if (descend(task, nodes, batch))
            return true;
    }
    return false;
}

/* A task's number, read in base 18, gives the turns with which its solutions begin. */
static bool run_task(const void *context, RaceTask *race_task)
{
    const OptimalDepth *search = context;
    Node node = {.views = search->input->views, .end = FRONT, .turns = search->first_turns};
    size_t digits = race_task->task;
    for (int i = 0; i < search->task_turns; i++, digits /= TURNS) {
        Node parent = node;
        Child child = {.turn = (uint8_t)(digits % TURNS)};
        if (!(parent.turns >> child.turn & 1))
            return false;
        grow(&node, &parent, child);
    }
    Probes probes;
    OptimalTask task = {.search = search, .race_task = race_task, .probes = &probes};
    return descend(&task, &node, 1);
}

SearchStatus FOR_THIS_BUILD(exhaustive)(const SearchInput *input, int depth, Path *path)
{
    OptimalDepth search = {input, depth, .first_turns = ALL_TURNS};
    if (depth >= TASK_DEPTH)
        search.first_turns = view_first_turns(&input->views, DIRECT, 0);
    size_t tasks = 1;
    for (; search.task_turns < MOST_TASK_TURNS && depth - search.task_turns > TASK_DEPTH;
         search.task_turns++)
        tasks *= TURNS;
    return race_run(input->budget, depth >= FIRST_DEEP_DEPTH, tasks, run_task, &search, path);
}
