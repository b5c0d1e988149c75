#include "puzzles/cube/three/core_tree.h"

#include "puzzles/cube/three/fingerprint.h"

enum {
    HANDOVER_LEFT = 6, /* With so few turns left, the built-in search finishes. */
    /* A batch's steps are all single turns or all pairs, and at most 18 for each node. */
    CHILDREN = BATCH_NODES * (STEPS - 2 * SINGLE_TURNS),
};
_Static_assert((int)CHILDREN <= MOST_FINGERPRINTS, "a batch's children are judged all at once");

typedef struct {
    _Alignas(uint32_t) uint8_t parent;
    uint8_t step;
    /* Whether its core may be a turn shorter than is needed with a single turn at each end. Only
     * then can one of its ends be a pair of turns. */
    bool pair_fits;
} Child;

/* Nodes that have equally many turns left, and are to grow at the same end. */
typedef struct {
    const CoreNode *nodes;
    size_t count;
    int left;
    End end;
} Batch;

/* Tries `steps` on every parent or, where that is 0, each parent's own steps. */
static inline __attribute__((always_inline)) size_t
list_children(Batch parents, End end, uint32_t steps, Child *children, RingBatch *rings)
{
    size_t count = 0;
    for (size_t parent = 0; parent < parents.count; parent++) {
        Remainder remainder = parents.nodes[parent].remainder;
        uint32_t untried = steps ? steps : parents.nodes[parent].steps;
        for (; untried; untried &= untried - 1) {
            int step = __builtin_ctz(untried);
            Remainder next = remainder_after(&remainder, end, &three_tables.steps[step]);
            ring_batch_set(rings, count, &next);
            children[count++] = (Child){(uint8_t)parent, (uint8_t)step, false};
        }
    }
    return count;
}

/* Keeps those of the listed children that pass tests `first` to `end` - 1. */
static size_t keep_passing(CoreFilter filter, const uint64_t *hashes, int first, int end,
                           uint16_t *list, size_t count)
{
    for (int test = first; test < end && count > 0; test++) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            uint16_t index = list[i];
            list[kept] = index;
            kept += core_passes(filter, hashes[index], test);
        }
        count = kept;
    }
    return count;
}

/* Keeps the children whose cores may be of at most `core_turns`, and sets their `pair_fits`. */
static size_t judge(CoreFilter filter, int core_turns, uint64_t *hashes, Child *children,
                    size_t count)
{
    uint16_t list[CHILDREN];
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        list[kept] = (uint16_t)i;
        kept += core_passes(filter, hashes[i], 0);
    }
    int tests = core_tests(filter.shape, core_turns);
    kept = keep_passing(filter, hashes, 1, tests, list, kept);
    for (size_t i = 0; i < kept; i++) {
        children[i] = children[list[i]];
        hashes[i] = hashes[list[i]];
        list[i] = (uint16_t)i;
    }
    size_t fitting = keep_passing(filter, hashes, tests, tests + TESTS_A_TURN, list, kept);
    for (size_t i = 0; i < fitting; i++)
        children[list[i]].pair_fits = true;
    return kept;
}

/* Lists the children that `steps` lead to (as in list_children), keeping those whose cores may be
 * of at most `core_turns`. It is not inlined, so that its large arrays stay out of the frames of
 * the recursion. */
static __attribute__((noinline)) size_t sift(CoreTask *task, Batch parents, uint32_t steps,
                                             int core_turns, Child *children)
{
    RingBatch rings;
    size_t count = parents.end == FRONT ? list_children(parents, FRONT, steps, children, &rings)
                                        : list_children(parents, BACK, steps, children, &rings);
    race_task_spend(task->race_task, count);
    task->work_left -= (int64_t)count;
    CoreFilter filter = task->input->large->cores;
    if (core_turns > filter.shape.reach) {
        for (size_t i = 0; i < count; i++)
            children[i].pair_fits = true;
        return count;
    }
    uint64_t hashes[CHILDREN];
    fingerprints_of(&rings, count, hashes);
    core_prefetch(filter, hashes, count);
    return judge(filter, core_turns, hashes, children, count);
}

static Path path_to(const CoreNode *node)
{
    /* Each step moved its end's axis on, so going back through them gives the first axes. */
    int axes[ENDS] = {node->axes[FRONT], node->axes[BACK]};
    for (int i = 0; i < node->made_count; i++)
        axes[node->made[i] % ENDS] += AXES - axis_after_step(node->made[i] / ENDS, 0);
    Path path = {0};
    for (int i = 0; i < node->made_count; i++) {
        End end = (End)(node->made[i] % ENDS);
        int step = node->made[i] / ENDS;
        for (int index = 0; index < step_length(step); index++) {
            int turn = step_turn(step, axes[end] % AXES, index);
            /* The back view is an inverse, so its turns are inverted in the solution. */
            path_add(&path, end, end == FRONT ? turn : turn_inverse(turn));
        }
        axes[end] = axis_after_step(step, axes[end]);
    }
    return path;
}

/* Has the built-in search look for the last `left` turns. */
static void hand_over(CoreTask *task, const CoreNode *node, int left)
{
    Path path = path_to(node), rest;
    SearchInput input = {.views = views_after(&task->input->views, &path),
                         .budget = &(Budget){.limit = UINT64_MAX}};
    if (task->found || FOR_THIS_BUILD(exhaustive)(&input, left, &rest) != SEARCH_FOUND)
        return;
    for (int i = 0; i < left; i++)
        path_add(&path, FRONT, path_turn(&rest, i));
    task->race_task->path = path;
    task->found = true;
}

static void run_queue(CoreTask *task, int left, End end, int length);

/* Queues a child of the batch, to grow at `end` by these steps, which all have one length. */
static inline __attribute__((always_inline)) void queue_child(CoreTask *task, Batch parents,
                                                              Child child, int left, End end,
                                                              uint32_t steps, int length)
{
    if (steps == 0)
        return;
    uint8_t *count = &task->counts[left][end][length];
    CoreNode *node = &task->queues[left][end][length][(*count)++];
    core_grow(node, &parents.nodes[child.parent], parents.end, child.step);
    node->steps = steps;
    if (*count == BATCH_NODES)
        run_queue(task, left, end, length);
}

/* The turns left in a node whose children are the first that the filter can judge. */
static int first_judged_left(const CoreTask *task)
{
    return task->input->large->cores.shape.reach + END_TURNS + 1;
}

static void extend(CoreTask *task, Batch parents, int length)
{
    Child children[CHILDREN];
    int left = parents.left - length;
    size_t count = sift(task, parents, 0, left - END_TURNS, children);
    /* Otherwise extend_at_both_ends tries the pairs, from the queue of single turns. */
    bool queues_pairs = left != first_judged_left(task);
    for (size_t i = 0; i < count; i++) {
        queue_child(task, parents, children[i], left, FRONT, SINGLE_STEPS, 1);
        if (queues_pairs && children[i].pair_fits)
            queue_child(task, parents, children[i], left, FRONT, PAIR_STEPS, 2);
    }
}

/* For nodes whose children are the first that the filter can judge. It wrongly passes more than a
 * quarter of those, so single turns are judged at both ends, and a turn at the front is then tried
 * only with the turns that passed at the back. Solutions with a pair of turns at either end, or at
 * both, are queued here too. */
static void extend_at_both_ends(CoreTask *task, Batch front)
{
    Batch back = {front.nodes, front.count, front.left, BACK};
    int left = front.left - 1, core_turns = left - END_TURNS;
    uint32_t back_singles[BATCH_NODES] = {0};
    Child children[CHILDREN];

    size_t count = sift(task, back, SINGLE_STEPS, core_turns, children);
    for (size_t i = 0; i < count; i++) {
        back_singles[children[i].parent] |= 1U << children[i].step;
        if (children[i].pair_fits)
            queue_child(task, back, children[i], left, FRONT, PAIR_STEPS, 2);
    }
    count = sift(task, front, SINGLE_STEPS, core_turns, children);
    for (size_t i = 0; i < count; i++) {
        queue_child(task, front, children[i], left, BACK, back_singles[children[i].parent], 1);
        if (children[i].pair_fits)
            queue_child(task, front, children[i], left, BACK, PAIR_STEPS, 2);
    }
    /* With a pair at both ends, the node's own core is short enough to be judged. */
    count = sift(task, front, STAYING, core_turns, children);
    for (size_t i = 0; i < count; i++)
        if (children[i].pair_fits)
            queue_child(task, front, children[i], front.left, FRONT, PAIR_STEPS, 2);
}

/* The batch is read where it lies in the queue. That is safe because nothing is added to this queue
 * meanwhile: a child has fewer turns left, or else is to grow by longer steps. A node that is
 * handed over may also be in the queue for pairs, where it is ignored. */
static void run_queue(CoreTask *task, int left, End end, int length)
{
    Batch batch = {task->queues[left][end][length], task->counts[left][end][length], left, end};
    task->counts[left][end][length] = 0;
    if (batch.count == 0 || core_task_is_over(task))
        return;
    if (left <= HANDOVER_LEFT)
        for (size_t i = 0; i < batch.count && length == 1; i++)
            hand_over(task, &batch.nodes[i], left);
    else if (left == first_judged_left(task) && length == 1)
        extend_at_both_ends(task, batch);
    else
        extend(task, batch, length);
}

void FOR_THIS_BUILD(core_add)(CoreTask *task, const CoreNode *parent, End end, int step, int left)
{
    queue_child(task, (Batch){parent, 1, .end = end}, (Child){.step = (uint8_t)step}, left, FRONT,
                STAYING, 0);
}

bool FOR_THIS_BUILD(core_task_finish)(CoreTask *task)
{
    for (int left = GODS_NUMBER; left > 0; left--)
        for (int length = 0; length < STEP_LENGTHS; length++)
            for (End end = FRONT; end < ENDS; end++)
                if (task->counts[left][end][length] > 0)
                    run_queue(task, left, end, length);
    return task->found;
}
