/* A node of the optimal search, and the cheaper form in which its children are kept until they have
 * passed the tables. */
#pragma once

#include "puzzles/cube/three/views.h"

enum { ALL_AXES = (1 << AXES) - 1 };

typedef struct {
    Views views;
    Path path;
    End end;        /* The end of the solution at which its children add their turn. */
    uint32_t turns; /* The turns to try there. */
    uint8_t passes; /* A bit for each Pass that admits this node and all its ancestors. */
} Node;

typedef struct {
    uint8_t parent, turn;
    /* A bit for each view that needs every turn that is left. The low three, by axis, are the views
     * from the other end than the parent's, and the next three are from the parent's own. */
    uint8_t tight;
    uint8_t passes; /* As in a Node. */
} Child;

/* The direct views follow turns at the front, and the inverse views turns at the back. */
static inline Cube view_after(const Node *parent, int turn, bool own_end, int axis)
{
    Sense sense = (parent->end == FRONT) == own_end ? DIRECT : INVERSE;
    Cube view = parent->views.cubes[sense][axis];
    Cube effect = three_tables.turns[sense][axis][turn];
    return own_end ? cube_then(view, effect) : cube_then(effect, view);
}

/* The turns that may be added at one end, given which views from the other end are tight. In the
 * built-in filters a half turn never changes such a view's distance, but in the large table it
 * can. */
static inline uint32_t allowed_turns(const Path *path, End end, int tight_axes, bool by_large)
{
    uint32_t turns = path_next_turns(path, end);
    for (int axis = 0; axis < AXES; axis++)
        if (tight_axes >> axis & 1)
            turns &= ~((uint32_t)UP_DOWN_TURNS << TURNS_OF_A_FACE * axis);
    return tight_axes && !by_large ? turns & ~(uint32_t)HALF_TURNS : turns;
}
