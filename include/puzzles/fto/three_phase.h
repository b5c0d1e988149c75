/* Solves the FTO in about 25 moves. src/SOLVERS.md explains the three phases. */
#pragma once

#include "search/search.h"

/* Adds a solution of a possible state, however it is held. It looks further, for up to a few
 * seconds, while its best has more than `max_moves`. */
void fto_three_phase(const Puzzle *puzzle, const State *state, int max_moves,
                     const SearchControl *control, Alg *solution);
