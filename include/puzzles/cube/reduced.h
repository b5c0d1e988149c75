/* A big cube is reduced when each centre and each edge is whole, so that it is a 3x3 in effect. */
#pragma once

#include "notation/alg.h"

/* Adds at most 20 turns of outer faces that solve it, and spends `effort` times a few milliseconds
 * on making them fewer. False, with nothing added, where it is not reduced or has a parity. */
bool reduced_solve(const Puzzle *puzzle, const State *state, int effort, Alg *moves);
