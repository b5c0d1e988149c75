/* How the optimal search uses a bitmap, whose bit says whether a view is within the bitmap's depth
 * of its goal. Each function keeps some of the children, in order, and returns how many. It is all
 * inline so that it is compiled for each width of vector. */
#pragma once

#include "puzzles/cube/three/large_table.h"
#include "puzzles/cube/three/node.h"

/* The most parents at a time. Few children survive each step, and the next step still needs enough
 * of them to keep the memory busy. */
enum { BITMAP_BATCH = 48 };

enum { MOST_VIEWS = AXES * BITMAP_BATCH * TURNS };

/* Says of each view whether it is beyond the bitmap's depth. Each step is a loop of its own: the
 * fewer instructions lie between two reads from memory, the more reads the processor overlaps. */
static inline void bitmap_look_up(const LargeEntries *bitmap, const Cube *views, size_t count,
                                  bool *far)
{
    uint64_t indexes[MOST_VIEWS];
    const LargeLookups *lookups = bitmap->lookups;
    for (size_t i = 0; i < count; i++) {
        indexes[i] = large_corners(lookups, &views[i]);
        __builtin_prefetch(&lookups->corners_reduced[indexes[i]]);
    }
    uint32_t orders = bitmap->shape.middle_orders;
    const uint8_t *bits = bitmap->pruning;
    for (size_t i = 0; i < count; i++)
        indexes[i] = large_index(bitmap, orders, views[i], lookups->corners_reduced[indexes[i]]);
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(&bits[indexes[i] / 8], 0, 0);
    for (size_t i = 0; i < count; i++)
        far[i] = !(bits[indexes[i] / 8] >> indexes[i] % 8 & 1);
}

/* The axis of a child's view, counted round from the axis of its turn, which is 0. */
static inline int axis_from(int turn, int offset)
{
    static const uint8_t axes[] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0,
                                   1, 1, 1, 2, 2, 2, 0, 0, 0, 1, 1, 1};
    return axes[turn + offset * TURNS_OF_A_FACE];
}

/* Sets the `tight` bit of each view that is beyond the bitmap's depth, among those from one end
 * whose offsets are `first` to `last`. */
static inline __attribute__((always_inline)) void mark_far_views(const LargeEntries *bitmap,
                                                                 bool own_end, int first, int last,
                                                                 const Node *parents,
                                                                 Child *children, size_t count)
{
    if (count == 0)
        return;
    _Alignas(CUBE_BYTES) Cube views[MOST_VIEWS];
    size_t view_count = 0;
    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
#pragma GCC unroll 3
        for (int offset = first; offset <= last; offset++)
            views[view_count++] = view_after(&parents[child.parent], child.turn, own_end,
                                             axis_from(child.turn, offset));
    }
    bool far[MOST_VIEWS];
    bitmap_look_up(bitmap, views, view_count, far);
    const bool *next = far;
    for (size_t i = 0; i < count; i++) {
        int axes = 0;
#pragma GCC unroll 3
        for (int offset = first; offset <= last; offset++)
            axes |= *next++ << axis_from(children[i].turn, offset);
        children[i].tight |= (uint8_t)(axes << own_end * AXES);
    }
}

/* A turn leaves the view from the other end about its own axis as it was. So that view is looked up
 * once in the parent, for all the children that share it. */
static inline void inherit_far_views(const LargeEntries *bitmap, const Node *parents,
                                     size_t parent_count, Child *children, size_t count)
{
    Cube views[BITMAP_BATCH][AXES];
    for (size_t i = 0; i < parent_count; i++)
        memcpy(views[i], parents[i].views.cubes[parents[i].end == FRONT ? INVERSE : DIRECT],
               sizeof views[i]);
    bool far[BITMAP_BATCH * AXES];
    bitmap_look_up(bitmap, (const Cube *)views, parent_count * AXES, far);
    for (size_t i = 0; i < count; i++) {
        int axis = axis_from(children[i].turn, 0);
        children[i].tight |= (uint8_t)(far[children[i].parent * AXES + axis] << axis);
    }
}

/* For children with one turn more left than the bitmap's depth, where a far view is a tight one.
 * Keeps those that still have a turn to make at each end. */
static inline size_t bitmap_prune_by_axes(const LargeEntries *bitmap, const Node *parents,
                                          size_t parent_count, Child *children, size_t count)
{
    inherit_far_views(bitmap, parents, parent_count, children, count);
    mark_far_views(bitmap, false, 1, 2, parents, children, count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        /* After a turn of D, L or B, no turn about the same axis is tried. */
        int closed = (child.turn >= TURNS / 2) << axis_from(child.turn, 0);
        children[kept] = child;
        kept += (child.tight | closed) != ALL_AXES;
    }
    count = kept;
    mark_far_views(bitmap, true, 0, 2, parents, children, count);
    kept = 0;
    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        children[kept] = child;
        kept += child.tight >> AXES != ALL_AXES;
    }
    return kept;
}

static inline size_t drop_far(Child *children, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        children[kept] = child;
        kept += child.tight == 0;
    }
    return kept;
}

/* For children with the bitmap's depth left or one turn fewer, where any far view rules a child
 * out. The view that the turn leaves alone is known to be near, or the turn would not have been
 * tried. */
static inline size_t bitmap_prune(const LargeEntries *bitmap, const Node *parents, Child *children,
                                  size_t count)
{
    mark_far_views(bitmap, false, 1, 1, parents, children, count);
    count = drop_far(children, count);
    mark_far_views(bitmap, false, 2, 2, parents, children, count);
    count = drop_far(children, count);
    mark_far_views(bitmap, true, 0, 2, parents, children, count);
    return drop_far(children, count);
}

/* Further from solved the bitmap rules nothing out, but it still gives a hint. A node's score is
 * how many of its six views are near. Of random nodes, one in 40 scores 4 or more; of those that
 * two turns more than the bitmap's depth can solve, one in three does. So a deep search goes over
 * the tree in several passes, the high scores first, and usually ends in an early one. */
enum { FIRST_SCORED = 2, SCORED_LEVELS = 3, FIRST_DEPTH_IN_PASSES = 8 };

typedef struct {
    End end; /* Where the search starts. */
    /* The least score of a node that is FIRST_SCORED turns above the bitmap's depth, of its parent,
     * and of its grandparent. */
    uint8_t least[SCORED_LEVELS];
} Pass;

/* A pass leaves out what an earlier one from the same end has searched. The last admits every node,
 * so those from the front search the whole tree between them. Those from the back are extra. */
static const Pass passes[] = {
    {FRONT, {4, 3, 2}}, {BACK, {4, 3, 2}},  {FRONT, {3, 2, 1}},
    {BACK, {3, 2, 1}},  {FRONT, {2, 1, 0}}, {FRONT, {0, 0, 0}},
};

enum { PASSES = sizeof passes / sizeof *passes, SINGLE_PASS = -1 };

/* A bit for this pass, and for each earlier one from the same end. */
static inline uint8_t passes_up_to(int pass)
{
    int bits = 0;
    for (int earlier = 0; earlier <= pass; earlier++)
        bits |= (passes[earlier].end == passes[pass].end) << earlier;
    return (uint8_t)bits;
}

/* Keeps the children that belong to a pass. They have `above` turns left beyond the bitmap's depth.
 */
static inline size_t bitmap_select(const LargeEntries *bitmap, int pass, int above,
                                   const Node *parents, Child *children, size_t count)
{
    int level = above - FIRST_SCORED;
    if (pass == SINGLE_PASS || level >= SCORED_LEVELS)
        return count;
    uint8_t admitting[VIEWS + 1] = {0}; /* By the number of far views. */
    for (int far = 0; far <= VIEWS; far++)
        for (int other = 0; other <= pass; other++)
            admitting[far] |= (uint8_t)((VIEWS - far >= passes[other].least[level]) << other);
    mark_far_views(bitmap, false, 0, 2, parents, children, count);
    mark_far_views(bitmap, true, 0, 2, parents, children, count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Child child = children[i];
        child.passes &= admitting[__builtin_popcount(child.tight)];
        child.tight = 0;
        children[kept] = child;
        kept += level == 0 ? child.passes == 1 << pass : child.passes >> pass;
    }
    return kept;
}
