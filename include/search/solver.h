/* Solves any puzzle, however it is held. A solution is named as the puzzle is held, has no
 * rotation, and ends with one colour a face. Its length is alg_length's, in which a slice is two
 * moves. Nothing is kept between calls, so any number can run at once. */
#pragma once

#include "notation/alg.h"
#include "search/search.h"

#include <limits.h>

enum { ANY_LENGTH = INT_MAX };

typedef struct LargeTable LargeTable;

typedef struct {
    int max_moves; /* Or ANY_LENGTH. */
    bool optimal;
    int padded_length;       /* For a scramble: a solver that can will not answer with fewer. */
    const Alg *scramble;     /* The moves that made the state, or NULL. No answer is longer. */
    const LargeTable *large; /* For a solver that uses one, or NULL. */
    const SearchControl *control; /* Or NULL. */
} SolveRequest;

/* Adds a solution of a possible state to an empty `solution`. Where a solver's effort is limited, a
 * request that it can neither meet nor prove impossible ends as SEARCH_CANCELLED. */
typedef SearchStatus SolveFunction(const Puzzle *puzzle, const State *state,
                                   const SolveRequest *request, Alg *solution);

/* A puzzle's own solver: a part of its descriptor. */
typedef struct Solver {
    SolveFunction *solve;
    int usual_limit; /* What a request for ANY_LENGTH is held to, or 0 for no limit. */
    bool uses_large_table;
    const struct FullTable *full_table; /* For full_table_solve. */
    const struct NamedGoal *goals;      /* search/general/goal.h. Ended by an empty one; or NULL. */
} Solver;

SolveFunction solver_solve;

/* The limit that a request is held to. */
int solver_move_limit(const Puzzle *puzzle, int max_moves);

/* Adds a shortest solution to an empty `solution`, where there is one of at most `max_moves`. */
bool solver_shortest_within(const Puzzle *puzzle, const State *state, int max_moves, Alg *solution);

/* Keeps the shorter of the two in `solution`, where an empty one stands for none, and releases the
 * other. */
void solution_keep_shorter(const Puzzle *puzzle, Alg *solution, Alg candidate);
