/* The 3x3's built-in tables.
 *
 * The two-phase method first makes the cube a domino and then finishes it with domino turns. In
 * place of a distance for every position, each phase has a filter for each small depth, of the
 * positions that are within so many turns of its goal. A third set is of the positions
 * that any turns solve so soon. Their keys are in puzzles/cube/three/keys.h. */
#pragma once

#include "puzzles/cube/three/filter.h"
#include "puzzles/cube/three/pieces.h"

enum { PHASE_1_DEPTH = 8, GUIDED_REACH = 6, PHASE_2_DEPTH = 9, WHOLE_REACH = 6 };
enum { FILTER_WORDS = 1400000 };
enum { TWISTS = 2187, CORNER_ORDERS = 40320, HALF_ORDER_BITS = 12 };
enum { EDGE_SLOTS = (1 << EDGES) - 1 };

/* A filter's flags. Up to GUIDED_REACH, the domino filters also have one for each turn that leads
 * into the filter before, as that turn is seen through the key's symmetry. */
enum { WITHIN_REACH = 1, FIRST_TURN_FLAG = 1 };

/* A cube is looked at six ways: itself or its inverse, with any axis upright. */
typedef enum { DIRECT, INVERSE, SENSES } Sense;

typedef struct {
    Cube solved;
    Cube turns[SENSES][AXES][TURNS]; /* Each turn or its inverse, with each axis upright. */
    Viewpoint upright[AXES];
    Viewpoint symmetries[SYMMETRIES];
    uint64_t words[FILTER_WORDS];
    Filter domino[PHASE_1_DEPTH + 1];
    Filter finish[PHASE_2_DEPTH + 1];
    Filter whole[WHOLE_REACH + 1];
    Move moves[TURNS];
    uint8_t turn_behind[SENSES][AXES][TURNS]; /* The turn that looks like this one in a view. */
    uint8_t turn_seen[SYMMETRIES][TURNS], turn_unseen[SYMMETRIES][TURNS];
    /* By the homes of the first and of the last four corners: two terms of their order. */
    uint16_t order_terms[2][1 << HALF_ORDER_BITS];
    uint16_t twists_reduced[TWISTS]; /* As in SymmetryClasses. */
    uint8_t order_symmetry[CORNER_ORDERS];
    uint8_t order_distances[CORNER_ORDERS]; /* In domino turns. */
} ThreeTables;

extern const ThreeTables three_tables;
