/* For a puzzle whose own solver is quick but long-winded: the general search looks for better. */
#pragma once

#include "search/solver.h"

/* `solution` holds one that solves the state, and the result is as for a SolveFunction. The search
 * goes as far as `glance` moves where any solution would do, and `deepest` where the request needs
 * more. Give a `glance` of 0 for a position that is plainly far from solved. */
SearchStatus shorten_solution(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                              int glance, int deepest, Alg *solution);
