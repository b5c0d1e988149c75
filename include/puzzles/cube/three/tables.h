/* The 3x3's built-in tables.
 *
 * Phase 1 of the two-phase search makes the cube a "domino" (see puzzles/cube/three/turns.h), and
 * phase 2 finishes it with domino turns. Instead of a pruning table with every position's distance,
 * each phase has a Bloom filter for each small depth, which holds the positions that are within so
 * many turns of that phase's goal. A third set of filters holds the positions that are within so
 * many turns of solved. Their keys are in puzzles/cube/three/keys.h. */
#pragma once

#include "puzzles/cube/three/filter.h"
#include "puzzles/cube/three/flips.h"
#include "puzzles/cube/three/rings.h"

enum { PHASE_1_DEPTH = 8, GUIDED_REACH = 6, PHASE_2_DEPTH = 9, WHOLE_REACH = 6 };
enum { FILTER_WORDS = 1400000 };
enum { TWISTS = 2187, CORNER_ORDERS = 40320, HALF_ORDER_BITS = 12 };

/* The flags that a filter keeps for a position. The shallower filters of phase 1 also have a flag
 * for each turn that brings it nearer to the goal, numbered as the turn looks through the key's
 * symmetry. */
enum { WITHIN_REACH = 1, FIRST_TURN_FLAG = 1 };

/* A cube is looked at six ways: itself or its inverse, with any axis upright. */
typedef enum { DIRECT, INVERSE, SENSES } Sense;

typedef struct {
    Cube solved;
    Cube turns[SENSES][AXES][TURNS]; /* Each turn or its inverse, with each axis upright. */
    Viewpoint upright[AXES];
    Viewpoint symmetries[SYMMETRIES];
    Viewpoint cycled[AXES]; /* Like `upright`, with the next axis always from left to right. */
    StepEffect steps[STEPS + 1];
    RingTables rings;
    FlipTables flips;
    uint64_t words[FILTER_WORDS];
    Filter domino[PHASE_1_DEPTH + 1];
    Filter finish[PHASE_2_DEPTH + 1];
    Filter whole[WHOLE_REACH + 1];
    Move moves[TURNS];
    uint8_t turn_behind[SENSES][AXES][TURNS]; /* For a turn as it looks in a view, the turn that it
                                                 is on the cube itself. */
    uint8_t turn_seen[SYMMETRIES][TURNS], turn_unseen[SYMMETRIES][TURNS];
    /* The corners' order is the sum of two terms: one for the first four corners, and one for the
     * last. */
    uint16_t order_terms[2][1 << HALF_ORDER_BITS];
    uint16_t twists_reduced[TWISTS]; /* As in SymmetryClasses. */
    uint8_t order_symmetry[CORNER_ORDERS];
    uint8_t order_distances[CORNER_ORDERS]; /* In domino turns. */
} ThreeTables;

extern const ThreeTables three_tables;
