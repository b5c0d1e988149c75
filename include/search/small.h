/* The 2x2 and the pyraminx, which are small enough for a table of every position's distance. A
 * shortest solution walks down it, and needs no search. */
#pragma once

#include "notation/alg.h"
#include "search/coordinate.h"

enum {
    SMALL_MOST_MOVES = 9,
    SMALL_CUBE_TWISTS = 729,
    SMALL_CUBE_ORDERS = 5040,
    SMALL_PYRAMID_TWISTS = 81 * 32,
    SMALL_PYRAMID_ORDERS = 360,
};

/* A position is its twists, in two parts, and the order of the pieces that travel. */
typedef enum { SMALL_CORNER_TWISTS, SMALL_EDGE_FLIPS, SMALL_ORDER, SMALL_ASPECTS } SmallAspect;

typedef struct {
    int move_count;
    Move moves[SMALL_MOST_MOVES];
    CubieSet sets[SMALL_ASPECTS];
    Coordinate coordinates[SMALL_ASPECTS];
} SmallModel;

/* Move tables, and each position's distance modulo 3 at `twists * orders + order`. */
typedef struct {
    uint16_t cube_twists[SMALL_CUBE_TWISTS * SMALL_MOST_MOVES];
    uint16_t cube_orders[SMALL_CUBE_ORDERS * SMALL_MOST_MOVES];
    uint16_t pyramid_twists[SMALL_PYRAMID_TWISTS * SMALL_MOST_MOVES];
    uint16_t pyramid_orders[SMALL_PYRAMID_ORDERS * SMALL_MOST_MOVES];
    uint8_t cube_residues[SMALL_CUBE_TWISTS * SMALL_CUBE_ORDERS / 4];
    uint8_t pyramid_residues[SMALL_PYRAMID_TWISTS * SMALL_PYRAMID_ORDERS / 4];
} SmallTables;

extern const SmallTables small_tables;

SmallModel small_model(const Puzzle *puzzle);

/* The distance of every position, indexed as the residues are. Release it with free(). */
uint8_t *small_distances(const SmallModel *model, uint16_t *twist_moves, uint16_t *order_moves);

/* Adds a shortest solution of a possible state, however it is held. */
void small_solve(const Puzzle *puzzle, const State *state, Alg *solution);
