/* One iteration of IDA*: tries every solution of one length that the tables cannot rule out.
 *
 * Each of a cube's six views gives a bound. A view is "tight" where it needs every turn that is
 * left. A turn at one end of the solution leaves the view from the other end about its own axis as
 * it was, so a tight view forbids those turns, and three tight views forbid all. Each node then
 * grows at whichever end has fewer turns to try.
 *
 * Children are judged in batches, a view at a time: most fail on their first or second, and the
 * entries for a whole batch are on their way from memory at once. */
#include "puzzles/cube/three/bitmap_pruning.h"
#include "puzzles/cube/three/searches.h"

enum {
    TASK_DEPTH = 12,        /* The tables say nothing with this many turns left. */
    BITMAP_TASK_DEPTH = 15, /* Smaller tasks would not fill the batches. */
    MOST_TASK_TURNS = 3,
    FIRST_DEEP_DEPTH = 14,
};

typedef struct {
    const SearchInput *input;
    int depth;
    int task_turns; /* That a task's number fixes. */
    uint32_t first_turns;
    const LargeEntries *two_bits, *bitmap; /* The large table is one of these, if there is one. */
    int pass;
} OptimalDepth;

typedef struct {
    const OptimalDepth *search;
    RaceTask *race_task;
    Probes *probes;
    int8_t spare[MOST_CHILDREN]; /* 0 for a tight view, and less for a hopeless one. */
} OptimalTask;

static void judge_by_large(OptimalTask *task, const LargeEntries *large, int left, size_t count)
{
    Probes *probes = task->probes;
    for (size_t i = 0; i < count; i++) {
        probes->reduced[i] = large_corners(large->lookups, &probes->cubes[i]);
        __builtin_prefetch(&large->lookups->corners_reduced[probes->reduced[i]]);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t reduced = large->lookups->corners_reduced[probes->reduced[i]];
        probes->places[i] = (uint32_t)large_index(large, 1, probes->cubes[i], reduced);
        __builtin_prefetch(&large->pruning[probes->places[i] / ENTRIES_IN_A_BYTE]);
    }
    for (size_t i = 0; i < count; i++)
        task->spare[i] = (int8_t)(large_shortfall(large, probes->places[i]) + left - LARGE_HORIZON);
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
        probes->cubes[i] = view_after(&parents[children[i].parent], children[i].turn, true, 0);
    probes_locate(probes, count, WHOLE_SOLVE, words, three_tables.whole[left]);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (filter_first_flag(words[probes->places[i]], probes->hashes[i]))
            children[kept++] = children[i];
    return kept;
}

/* Keeps the children that one more view does not rule out. The view about the axis of a child's
 * turn seldom rules it out, so it is asked last. */
static size_t sift_by_view(OptimalTask *task, const LargeEntries *large, int left, int stage,
                           const Node *parents, Child *children, size_t count)
{
    bool own_end = stage >= AXES;
    int shift = own_end ? AXES : 0;
    uint8_t axes[TURNS];
    for (int turn = 0; turn < TURNS; turn++)
        axes[turn] = (uint8_t)((turn_axis(turn) + stage + 1) % AXES);

    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        task->probes->cubes[i] =
            view_after(&parents[child.parent], child.turn, own_end, axes[child.turn]);
    }
    if (large)
        judge_by_large(task, large, left, count);
    else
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

static void grow(Node *node, const Node *parent, Child child, bool by_large)
{
    End own = parent->end;
    End other = own == FRONT ? BACK : FRONT;
    for (int axis = 0; axis < AXES; axis++) {
        node->views.cubes[DIRECT][axis] = view_after(parent, child.turn, own == FRONT, axis);
        node->views.cubes[INVERSE][axis] = view_after(parent, child.turn, own == BACK, axis);
    }
    node->passes = child.passes;
    node->path = parent->path;
    path_add(&node->path, own, child.turn);
    uint32_t at_own = allowed_turns(&node->path, own, child.tight & ALL_AXES, by_large);
    uint32_t at_other = allowed_turns(&node->path, other, child.tight >> AXES, by_large);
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
static int views_worth_asking(int left, bool by_large)
{
    if (left == WHOLE_REACH + 1)
        return AXES;
    return by_large || (left > 0 && left <= PHASE_1_DEPTH + 1) ? VIEWS : 0;
}

/* Keeps the children that the views allow, by the two-bit table or else by the filters. */
static size_t sift_by_views(OptimalTask *task, const LargeEntries *two_bits, int left,
                            const Node *parents, Child *children, size_t count)
{
    if (left <= WHOLE_REACH)
        count = sift_whole(task, left, parents, children, count);
    int stages = views_worth_asking(left, two_bits);
    for (int stage = 0; stage < stages && count > 0; stage++)
        count = sift_by_view(task, two_bits, left, stage, parents, children, count);
    return count;
}

static size_t list_children(const Node *parents, size_t parent_count, Child *children)
{
    size_t count = 0;
    for (size_t parent = 0; parent < parent_count; parent++)
        for (uint32_t turns = parents[parent].turns; turns; turns &= turns - 1)
            children[count++] =
                (Child){(uint8_t)parent, (uint8_t)__builtin_ctz(turns), 0, parents[parent].passes};
    return count;
}

static bool descend(OptimalTask *task, const Node *parents, size_t parent_count)
{
    const OptimalDepth *search = task->search;
    RaceTask *race_task = task->race_task;
    int left = search->depth - path_length(&parents[0].path) - 1;
    if (left < 0)
        return any_solved(race_task, parents, parent_count);

    Child children[BITMAP_BATCH * TURNS];
    size_t count = list_children(parents, parent_count, children);
    race_task_spend(race_task, count);
    const LargeEntries *bitmap = search->bitmap;
    const LargeEntries *two_bits =
        left > PHASE_1_DEPTH && left <= LARGE_HORIZON ? search->two_bits : NULL;
    int above_bitmap = bitmap ? left - bitmap->shape.bitmap_depth : -1;
    if (above_bitmap >= FIRST_SCORED)
        count = bitmap_select(bitmap, search->pass, above_bitmap, parents, children, count);
    else if (above_bitmap == 1)
        count = bitmap_prune_by_axes(bitmap, parents, parent_count, children, count);
    else if (bitmap && above_bitmap >= -1)
        count = bitmap_prune(bitmap, parents, children, count);
    if (above_bitmap < 0)
        count = sift_by_views(task, two_bits, left, parents, children, count);

    Node nodes[BITMAP_BATCH];
    size_t most = above_bitmap == 1 || above_bitmap == 2 ? BITMAP_BATCH : BATCH;
    for (size_t first = 0; first < count && !race_task->stopped; first += most) {
        size_t batch = batch_size(first, count, most);
        for (size_t i = 0; i < batch; i++)
            grow(&nodes[i], &parents[children[first + i].parent], children[first + i],
                 two_bits || above_bitmap >= 0);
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
    if (search->pass != SINGLE_PASS && passes[search->pass].end == BACK)
        node = (Node){.views = node.views, .end = BACK, .turns = ALL_TURNS};
    node.passes = passes_up_to(search->pass);
    size_t digits = race_task->task;
    for (int i = 0; i < search->task_turns; i++, digits /= TURNS) {
        Node parent = node;
        Child child = {.turn = (uint8_t)(digits % TURNS), .passes = node.passes};
        if (!(parent.turns >> child.turn & 1))
            return false;
        grow(&node, &parent, child, false);
    }
    Probes probes;
    OptimalTask task = {.search = search, .race_task = race_task, .probes = &probes};
    return descend(&task, &node, 1);
}

SearchStatus FOR_THIS_BUILD(exhaustive)(const SearchInput *input, int depth, Path *path)
{
    OptimalDepth search = {input, depth, .first_turns = ALL_TURNS, .pass = SINGLE_PASS};
    const LargeEntries *large = input->large;
    if (large && large->shape.bitmap_depth)
        search.bitmap = large;
    else
        search.two_bits = large;
    if (depth >= TASK_DEPTH)
        search.first_turns = view_first_turns(&input->views, DIRECT, 0);
    size_t tasks = 1;
    int task_depth = search.bitmap ? BITMAP_TASK_DEPTH : TASK_DEPTH;
    for (; search.task_turns < MOST_TASK_TURNS && depth - search.task_turns > task_depth;
         search.task_turns++)
        tasks *= TURNS;
    if (!search.bitmap || depth < large->shape.bitmap_depth + FIRST_DEPTH_IN_PASSES)
        return race_run(input->budget, depth >= FIRST_DEEP_DEPTH, tasks, run_task, &search, path);
    SearchStatus status = SEARCH_IMPOSSIBLE;
    for (search.pass = 0; search.pass < PASSES && status == SEARCH_IMPOSSIBLE; search.pass++)
        status = race_run(input->budget, true, tasks, run_task, &search, path);
    return status;
}
