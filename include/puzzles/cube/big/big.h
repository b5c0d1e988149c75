/* A short solution for the 5x5, the 6x6 or the 7x7. */
#pragma once

#include "search/search.h"

/* Adds turns of faces and outer blocks that solve a possible state, however it is held. The answer
 * is the same on every machine. False, with nothing added, where it is cancelled or finds no way.
 */
bool big_solve(const Puzzle *puzzle, const State *state, const SearchControl *control,
               Alg *solution);
