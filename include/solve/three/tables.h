/* The 3x3's built-in tables, and the keys under which they know a cube.
 *
 * The two-phase method first makes the cube a domino and then finishes it with domino turns. In
 * place of a distance for every position, each phase has a filter for each small depth, of the
 * positions that are within so many turns of its goal. A key is of the cube as seen through the
 * symmetry that normalises its corners, which makes the filters 16 times smaller. */
#pragma once

#include "solve/three/filter.h"
#include "solve/three/pieces.h"

enum { DOMINO_REACH = 8, FINISH_REACH = 9, FILTER_WORDS = 1150000 };
enum { TWISTS = 2187, CORNER_ORDERS = 40320, HALF_ORDER_BITS = 12 };
enum { EDGE_SLOTS = (1 << EDGES) - 1, TWISTED_SLOTS = (1 << (CORNERS - 1)) - 1 };

/* A cube is looked at six ways: itself or its inverse, with any axis upright. */
typedef enum { DIRECT, INVERSE, SENSES } Sense;

typedef struct {
    Cube solved;
    Cube turns[SENSES][AXES][TURNS]; /* Each turn or its inverse, with each axis upright. */
    Viewpoint upright[AXES];
    Viewpoint symmetries[SYMMETRIES];
    uint64_t words[FILTER_WORDS];
    Filter domino[DOMINO_REACH + 1];
    Filter finish[FINISH_REACH + 1];
    uint16_t ternary[TWISTED_SLOTS + 1]; /* Binary digits read as ternary ones. */
    uint16_t twists_reduced[TWISTS];     /* As in Classes. */
    /* By the homes of the first and of the last four corners: two terms of their order. */
    uint16_t order_terms[2][1 << HALF_ORDER_BITS];
    uint8_t order_symmetry[CORNER_ORDERS];
} ThreeTables;

extern const ThreeTables three_tables;

/* The value of corner_twists(). */
static inline uint32_t cube_twists(const ThreeTables *tables, Cube cube)
{
    return tables->ternary[cube_bits(cube, TWIST_BIT) >> FIRST_CORNER & TWISTED_SLOTS] +
           2U * tables->ternary[cube_bits(cube, TWIST_BIT + 1) >> FIRST_CORNER & TWISTED_SLOTS];
}

/* The homes of the first (0) or last (1) four corners, three bits each. */
static inline uint32_t cube_half_order(Cube cube, int half)
{
    uint64_t homes = cube_word(cube, FIRST_CORNER) & 0x0707070707070707;
    homes = (homes | homes >> 5) & 0x003f003f003f003f;
    return (uint32_t)((homes | homes >> 10) >> 32 * half) & first_slots(HALF_ORDER_BITS);
}

/* The value of coordinate_order() for the corners. */
static inline uint32_t cube_corner_order(const ThreeTables *tables, Cube cube)
{
    return (uint32_t)tables->order_terms[0][cube_half_order(cube, 0)] +
           tables->order_terms[1][cube_half_order(cube, 1)];
}

/* The twists' class, the slots that hold the middle layer's edges, and the flips. */
static inline uint64_t domino_key_through(const ThreeTables *tables, Cube cube,
                                          uint32_t twist_class, uint32_t symmetry)
{
    Cube seen = cube_seen_from(cube, &tables->symmetries[symmetry]);
    return twist_class << 2 * EDGES | (cube_bits(seen, MIDDLE_BIT) & EDGE_SLOTS) << EDGES |
           (cube_bits(seen, TWIST_BIT) & EDGE_SLOTS);
}

static inline uint64_t domino_key(const ThreeTables *tables, Cube cube)
{
    uint32_t reduced = tables->twists_reduced[cube_twists(tables, cube)];
    return domino_key_through(tables, cube, reduced / SYMMETRIES, reduced % SYMMETRIES);
}

/* The whole of a domino: each byte has an outer edge, a corner, and a middle edge or a spare. */
static inline uint64_t finish_key_through(const ThreeTables *tables, Cube cube, uint32_t symmetry)
{
    Cube seen = cube_seen_from(cube, &tables->symmetries[symmetry]);
    return cube_word(seen, 0) + (cube_word(seen, FIRST_CORNER) << 3) + (cube_word(seen, 8) << 6);
}

static inline uint64_t finish_key(const ThreeTables *tables, Cube cube)
{
    return finish_key_through(tables, cube,
                              tables->order_symmetry[cube_corner_order(tables, cube)]);
}
