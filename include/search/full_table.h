/* A solver for a puzzle that is small enough for a table of every position's distance from solved.
 * A shortest solution walks down that table, and needs no search.
 *
 * The moves are the turns along each axis's deepest cut. Tips are left out, as they mix nothing. */
#pragma once

#include "base/random.h"
#include "model/descriptor.h"
#include "search/coordinate.h"
#include "search/solver.h"

/* One thing to know of a position: a coordinate of some of its pieces. */
typedef struct {
    CubieSet pieces;
    Coordinate coordinate;
} Aspect;

/* Together the aspects tell any two positions apart, and all are 0 when solved. The first two
 * choose the table's row and the third its column; there are at most 65,536 of either. */
typedef struct {
    Aspect major, minor, column;
} Numbering;

typedef struct FullTable {
    Numbering (*numbering)(const Puzzle *puzzle);
    const uint16_t *contents; /* What full_table_generate made. */
} FullTable;

/* For a generator. The contents are the move tables of the rows and the columns, and then each
 * position's distance modulo 3. */
void *full_table_generate(Geometry *geometry, int puzzle_size,
                          Numbering (*numbering)(const Puzzle *puzzle), size_t *size);

/* The pieces that the table's moves take, as a mask of the set's slots. */
uint32_t full_table_moving_slots(const CubieSet *set);

/* These three are for a descriptor whose Solver has a `full_table`. */
SolveFunction full_table_solve;
/* Each position is equally likely. */
State full_table_random_state(const Puzzle *puzzle, Random *random);
/* Whether turning can reach a state that has each of the puzzle's pieces once. */
bool full_table_reaches(const Puzzle *puzzle, const State *state);
