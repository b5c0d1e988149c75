/* The 3x3 solvers. They take a possible state whose centres are where they are when solved, and add
 * face turns to an empty `solution`. They keep nothing, so any number can run at once. */
#pragma once

#include "search/search.h"

enum { GODS_NUMBER = 20 };

/* A table that is built on request, and makes the solvers faster: see
 * puzzles/cube/three/large_table.h. */
typedef struct LargeTable LargeTable;

/* The widest vectors to use, of those that a processor may or may not have. */
typedef enum { VECTORS_WIDE, VECTORS_NARROW, VECTORS_NONE } Vectoring;

typedef struct {
    int max_moves;
    const LargeTable *large;      /* Or NULL: the answer is then the same on every machine. */
    const SearchControl *control; /* Or NULL. */
    Vectoring vectoring;          /* The answer does not depend on it. */
} ThreeRequest;

/* A solution of at most `max_moves`, in a fifth of a millisecond for GODS_NUMBER; each move fewer
 * takes up to a hundred times as long. A position a few moves from solved gets a shortest one. */
SearchStatus three_solve(const Puzzle *puzzle, const State *state, const ThreeRequest *request,
                         Alg *solution);

/* Like three_solve, but it gives up (SEARCH_CANCELLED) after `effort` units of work, of a
 * microsecond or two each. The count is the same on every machine. */
SearchStatus three_try(const Puzzle *puzzle, const State *state, const ThreeRequest *request,
                       uint64_t effort, Alg *solution);

/* A shortest solution, where there is one of at most `max_moves`. */
SearchStatus three_solve_optimally(const Puzzle *puzzle, const State *state,
                                   const ThreeRequest *request, Alg *solution);
