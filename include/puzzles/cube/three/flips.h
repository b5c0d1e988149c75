/* Edge orientation about the axis of F and B, as a coordinate with tables of axial moves. They
 * guide src/puzzles/cube/three/core_shortcut.c. */
#pragma once

#include "puzzles/cube/three/axial.h"

enum { FLIPS = 1 << (EDGES - 1), GUIDED_TURNS = 7 };

typedef struct {
    uint16_t after[AXES][FLIPS][AXIAL_MOVES];
    /* `guides[n - 1]` has the steps that begin a sequence of exactly n turns, after which one
     * quarter turn of F or B orients all the edges. */
    uint32_t guides[GUIDED_TURNS][AXES][FLIPS];
} FlipTables;

/* The last edge's flip follows from the others. */
static inline uint16_t cube_flips(Cube cube)
{
    return (uint16_t)(cube_edge_bits(cube, TWIST_BIT) % FLIPS);
}

/* `turns` has each face turn as a Cube. */
void flips_fill(FlipTables *tables, Cube solved, const Cube turns[TURNS]);
