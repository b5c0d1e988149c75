/* A short solution for the 4x4, of about 44 moves. */
#pragma once

#include "search/search.h"

/* Adds turns of faces, Rw, Uw and Fw that solve a possible state, however it is held. An `effort`
 * of 1 takes some tens of milliseconds, and a hundred times as much saves a move or two. The answer
 * is the same on every machine. False, with nothing added, where it is cancelled. */
bool four_solve(const Puzzle *puzzle, const State *state, int effort, const SearchControl *control,
                Alg *solution);
