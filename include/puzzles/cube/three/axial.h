/* Axial moves: one turn, or two turns of opposite faces. Any solution is a chain of them in which
 * neighbours are about different axes. */
#pragma once

#include "puzzles/cube/three/cube.h"
#include "puzzles/cube/three/turns.h"

/* About one axis, the six single turns come first and then the nine pairs. */
enum { SINGLE_TURNS = 2 * TURNS_OF_A_FACE, AXIAL_MOVES = 15 };

/* A step is an axial move together with the axis of the move that follows it, which is one of the
 * other two. It is numbered `move * 2 + choice`. The extra step STAY makes no move and keeps the
 * axis. The masks are sets of steps, a bit for each. */
enum { STEPS = 2 * AXIAL_MOVES, STAY = STEPS };
enum { ALL_STEPS = (1 << STEPS) - 1, SINGLE_STEPS = (1 << 2 * SINGLE_TURNS) - 1 };
enum { PAIR_STEPS = ALL_STEPS & ~SINGLE_STEPS, STAYING = 1 << STAY };

static inline int step_length(int step)
{
    return step == STAY ? 0 : step < 2 * SINGLE_TURNS ? 1 : 2;
}

/* The step's first or second turn (`index` 0 or 1), when it is made about this axis. A single turn
 * is given for either index. */
static inline int step_turn(int step, int axis, int index)
{
    int move = step / 2, pair = move - SINGLE_TURNS;
    int single = pair < 0     ? move
                 : index == 0 ? pair / TURNS_OF_A_FACE
                              : TURNS_OF_A_FACE + pair % TURNS_OF_A_FACE;
    int face = axis + single / TURNS_OF_A_FACE * AXES;
    return face * TURNS_OF_A_FACE + single % TURNS_OF_A_FACE;
}

static inline uint32_t step_turns(int step, int axis)
{
    return 1U << step_turn(step, axis, 0) | 1U << step_turn(step, axis, 1);
}

static inline int axis_after_step(int step, int axis)
{
    return step == STAY ? axis : (axis + 1 + step % 2) % AXES;
}

/* The cube that is still to be solved, given the axis of its solution's first move and that of its
 * last. The back view is the inverse of the front one. Each view is rotated so that its own end's
 * axis is upright for the slots, and the other end's axis for the pieces' homes. So every step,
 * about whichever axis, is a move of U and D followed by a rotation that puts the next axis
 * upright. */
typedef struct {
    Cube views[ENDS];
    uint8_t axes_apart; /* The back end's axis minus the front end's, modulo AXES. */
} Remainder;

/* What a step does to the view from its own end, and to the view from the other. */
typedef struct {
    Cube made, undone;
    /* The new value, indexed by the end at which the step is made and by the old value. */
    uint8_t axes_apart[ENDS][AXES];
    uint8_t axis_after[AXES];
    uint8_t padding[CUBE_BYTES - (ENDS + 1) * AXES]; /* So that no Cube straddles a cache line. */
} StepEffect;

/* `cycled` has the rotation that puts each axis upright: see ThreeTables. */
static inline Remainder remainder_of(const Viewpoint *cycled, Cube cube, Cube inverse,
                                     int front_axis, int back_axis)
{
    const Viewpoint *front = &cycled[front_axis], *back = &cycled[back_axis];
    return (Remainder){{cube_then(cube_then(back->before, cube), front->after),
                        cube_then(cube_then(front->before, inverse), back->after)},
                       (uint8_t)((back_axis + AXES - front_axis) % AXES)};
}

static inline __attribute__((always_inline)) Remainder
remainder_after(const Remainder *remainder, End end, const StepEffect *step)
{
    End other = other_end(end);
    Remainder next;
    next.views[end] = cube_then(remainder->views[end], step->made);
    next.views[other] = cube_then(step->undone, remainder->views[other]);
    next.axes_apart = step->axes_apart[end][remainder->axes_apart];
    return next;
}
