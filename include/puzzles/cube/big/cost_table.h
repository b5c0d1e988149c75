/* A cost table says how far from a goal each value of a few features is. A count of moves would be
 * too coarse, as most values have one of two or three. So the cost is how unlikely random moves are
 * to reach the goal soon, in bits, which also favours a value with many short ways over one with
 * few.
 */
#pragma once

#include "puzzles/cube/big/indexing.h"

enum { COST_LEVELS = 16, COST_OF_A_BIT = 8 };

typedef struct {
    const MoveSet *moves;
    const MoveSet *goal_moves; /* The goal is all that these can make from solved. */
    Feature features[MOST_PARTS];
} CostSpace;

typedef struct {
    uint16_t costs[COST_LEVELS]; /* Level 0 is the goal, and costs nothing. */
    uint8_t levels[];            /* By index, two in a byte. */
} CostTable;

/* Gives its size in bytes too. Release it with free(). */
CostTable *cost_table_create(const Puzzle *seven, const CostSpace *space, size_t *size);
