/* Solves any puzzle, however it is held. A solution is named as the puzzle is held, has no
 * rotation, and ends with one colour a face. A move is a turn of a face, an outer block or a tip;
 * a slice counts as two in a proof, but near solved it meets a limit as the one that is written.
 * Nothing is kept between calls, so any number can run at once. */
#pragma once

#include "search/search.h"

#include <limits.h>

enum { ANY_LENGTH = INT_MAX, LONGEST_4X4_SOLUTION = 55 };

typedef struct LargeTable LargeTable;

typedef struct {
    int max_moves; /* Or ANY_LENGTH. */
    bool optimal;
    const LargeTable *large;      /* For the 3x3, or NULL. */
    const SearchControl *control; /* Or NULL. */
} SolveRequest;

/* The limit that a request is held to: ANY_LENGTH is 20 moves on the 3x3 and 55 on the 4x4. */
int solver_move_limit(const Puzzle *puzzle, int max_moves);

/* Adds a solution of a possible state to an empty `solution`. It is a shortest one on the 2x2 and
 * the pyraminx, and on any puzzle that is a few moves from solved; otherwise it has at most 20
 * moves on the 3x3 and about 44 on the 4x4.
 *
 * From the 4x4 up, effort is limited. A request that can be neither met nor proven impossible ends
 * as SEARCH_CANCELLED, as does every position of a 5x5 or larger that is far from solved and not
 * reduced to a 3x3. */
SearchStatus solver_solve(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                          Alg *solution);

/* Adds a shortest solution to an empty `solution`, where there is one of at most `max_moves`. */
bool solver_shortest_within(const Puzzle *puzzle, const State *state, int max_moves, Alg *solution);
