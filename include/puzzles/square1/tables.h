/* The coordinates and tables of the square-1's two-phase search. Distances count slashes.
 *
 * Phase 1 makes both layers square, with the corners and the edges of equal parity. Its coordinate
 * is a shape that can be slashed, together with that parity. Phase 2 solves the rest with slashes
 * that keep the layers square, so that the corners and the edges are each a permutation of eight.
 */
#pragma once

#include "puzzles/square1/state.h"

enum {
    SQ1_SHAPES = 3678,
    SQ1_SHAPE_COORDINATES = 2 * SQ1_SHAPES, /* Twice the shape's index, plus the parity. */
    SQ1_PERMUTATIONS = 40320,
    SQ1_QUARTER_TURNS = 16, /* Of the two layers together. */
    SQ1_CLASSES = SQ1_PERMUTATIONS / SQ1_QUARTER_TURNS,
    SQ1_SPLITS = 70, /* The ways to have the top layer's four pieces among eight places. */
};

/* A bit for each slot that is part of a corner, the top's being the lowest twelve. */
typedef uint32_t Sq1Shape;

typedef struct {
    uint16_t turned[SQ1_LAYERS]; /* With that layer turned on to the next place to slash. */
    uint8_t steps[SQ1_LAYERS];   /* How far that is. */
    uint16_t slashed;
    uint8_t distance, slashed_distance;
} Sq1ShapeMoves;

/* Permutations that differ only by quarter turns of the layers form a class. The coordinate is 16
 * times the class, plus 4 times the top's quarter turns from the class's first member, plus the
 * bottom's. So a turn needs no table. Solved is 0. */
typedef uint16_t Sq1Permutation;

/* A position with square layers, taken with a corner first in each. */
typedef struct {
    Sq1Permutation corners, edges;
} Sq1Square;

typedef struct {
    Sq1Shape shapes[SQ1_SHAPES]; /* Ascending. */
    Sq1ShapeMoves shape_moves[SQ1_SHAPE_COORDINATES];
    Sq1Permutation by_rank[SQ1_PERMUTATIONS], slashed[SQ1_PERMUTATIONS];
    uint8_t split[SQ1_PERMUTATIONS];
    /* The pruning table of phase 2, for all of one kind of piece and the split of the other kind.
     * The low four bits are the least even number of slashes, and the high four the least odd. */
    uint8_t distances[SQ1_CLASSES][SQ1_SPLITS];
} Sq1Tables;

Sq1Shape sq1_shape(Sq1State state);

/* The position with a shape whose corners and edges come in these orders, each from 0 to 7. */
Sq1State sq1_fill_shape(Sq1Shape shape, const uint8_t *corners, const uint8_t *edges);

/* The position must allow a slash. */
int sq1_shape_coordinate(const Sq1Tables *tables, Sq1State state);

int sq1_rank(const uint8_t pieces[SQ1_CORNERS]);

/* For square layers that allow a slash: how far they are turned from having a corner first. */
static inline Sq1Turn sq1_square_offset(Sq1State state)
{
    return (Sq1Turn){sq1_piece(state.layers[SQ1_TOP], 0) >= SQ1_CORNERS,
                     sq1_piece(state.layers[SQ1_BOTTOM], 0) >= SQ1_CORNERS};
}

Sq1Square sq1_square(const Sq1Tables *tables, Sq1State state);

static inline Sq1Permutation sq1_quarter_turn(unsigned permutation, unsigned top, unsigned bottom)
{
    return (Sq1Permutation)((permutation & ~15U) | ((permutation + 4 * top) & 12) |
                            ((permutation + bottom) & 3));
}

/* A slash keeps the layers square where both have a corner first, or else both an edge. The same
 * corners change places either way, but the edges are those one place further round. */
static inline Sq1Square sq1_square_slash(const Sq1Tables *tables, Sq1Square square, bool edge_first)
{
    unsigned on = edge_first, back = 4 - on;
    return (Sq1Square){
        tables->slashed[square.corners],
        sq1_quarter_turn(tables->slashed[sq1_quarter_turn(square.edges, on, on)], back, back)};
}

/* Where a position is in `distances`: turned so that its corners are the first of their class. */
static inline int sq1_split_of(const Sq1Tables *tables, Sq1Square square)
{
    unsigned top = 4 - (square.corners >> 2 & 3), bottom = 4 - (square.corners & 3);
    return tables->split[sq1_quarter_turn(square.edges, top, bottom)];
}

static inline int sq1_square_distance(const Sq1Tables *tables, Sq1Square square, bool odd)
{
    return tables->distances[square.corners / SQ1_QUARTER_TURNS][sq1_split_of(tables, square)] >>
               4 * odd &
           0xF;
}
