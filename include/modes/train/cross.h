/* The four bottom edges of a 3x3, solved in the fewest face turns. */
#pragma once

#include "base/random.h"
#include "notation/alg.h"

enum { LONGEST_CROSS = 8 };

typedef struct CrossSolver CrossSolver;

/* Takes some milliseconds. The puzzle must outlive the solver. */
CrossSolver *cross_solver_create(const Puzzle *puzzle);
void cross_solver_free(CrossSolver *solver);

/* Adds a shortest way to the bottom cross. The state's centres must be as they are when solved. */
void cross_solve(const CrossSolver *solver, const State *state, Alg *solution);

/* How many placings of the four edges take exactly so many moves. */
uint32_t cross_count(const CrossSolver *solver, int moves);

/* Adds a shortest solution of one of those placings, drawn uniformly. */
void cross_random_solution(const CrossSolver *solver, int moves, Random *random, Alg *solution);
