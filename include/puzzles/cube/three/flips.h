/* The ways to orient the edges for the axis of F and B, as axial moves. */
#pragma once

#include "puzzles/cube/three/axial.h"

enum { FLIPS = 1 << (EDGES - 1), GUIDED_TURNS = 7 };

typedef struct {
    uint16_t after[AXES][FLIPS][AXIAL_MOVES];
    /* By one less than a number of turns. The steps that begin a way, of just so many, to where a
     * quarter turn of F or B comes next and orients the edges. */
    uint32_t guides[GUIDED_TURNS][AXES][FLIPS];
} FlipTables;

/* The last edge's flip follows from the others. */
static inline uint16_t cube_flips(Cube cube)
{
    return (uint16_t)(cube_edge_bits(cube, TWIST_BIT) % FLIPS);
}

/* `turns` has the effect of each. */
void flips_fill(FlipTables *tables, Cube solved, const Cube turns[TURNS]);
