#include "puzzles/cube/three/flips.h"

/* The axis of F and B, and the numbers of their clockwise quarter turns among its axial moves. */
enum { FLIPPING_AXIS = AXES - 1, AXIAL_F = 0, AXIAL_B = TURNS_OF_A_FACE };

static Cube flipped(Cube cube, int flips)
{
    flips |= __builtin_parity((unsigned)flips) * FLIPS;
    for (int slot = 0; slot < EDGES; slot++)
        ((uint8_t *)&cube)[slot] |= (uint8_t)((flips >> slot & 1) << TWIST_BIT);
    return cube;
}

static uint16_t flips_after(Cube cube, const Cube turns[TURNS], int step, int axis)
{
    for (int i = 0; i < step_length(step); i++)
        cube = cube_then(cube, turns[step_turn(step, axis, i)]);
    return cube_flips(cube);
}

/* Whether exactly so many turns, starting about this axis, and then F or B can orient the edges. */
static bool can_orient(const FlipTables *tables, int turns, int axis, int flips)
{
    if (turns != 0)
        return turns > 0 && tables->guides[turns - 1][axis][flips];
    const uint16_t *after = tables->after[axis][flips];
    return axis == FLIPPING_AXIS && (!after[AXIAL_F] || !after[AXIAL_B]);
}

static uint32_t guide(const FlipTables *tables, int turns, int axis, int flips)
{
    uint32_t steps = 0;
    for (int step = 0; step < STEPS; step++)
        if (can_orient(tables, turns - step_length(step), axis_after_step(step, axis),
                       tables->after[axis][flips][step / 2]))
            steps |= 1U << step;
    return steps;
}

void flips_fill(FlipTables *tables, Cube solved, const Cube turns[TURNS])
{
    for (int axis = 0; axis < AXES; axis++)
        for (int flips = 0; flips < FLIPS; flips++)
            for (int move = 0; move < AXIAL_MOVES; move++)
                tables->after[axis][flips][move] =
                    flips_after(flipped(solved, flips), turns, 2 * move, axis);
    for (int count = 1; count <= GUIDED_TURNS; count++)
        for (int axis = 0; axis < AXES; axis++)
            for (int flips = 0; flips < FLIPS; flips++)
                tables->guides[count - 1][axis][flips] = guide(tables, count, axis, flips);
}
