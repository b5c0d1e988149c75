/* Solvers work on a puzzle that is held in the usual way. These rename its colours or its moves, so
 * that it need not be rotated. */
#pragma once

#include "notation/alg.h"

/* The state with each colour renamed after the face that it is on in the holding. The same moves
 * solve both. */
State recolour_for_holding(const Puzzle *puzzle, const State *state, int holding);

/* Adds moves that have the same effect but for how the puzzle ends up held: without rotations, and
 * merged with their neighbours. Half of a cube is always turned from the right, top or front. */
void add_without_rotations(const Puzzle *puzzle, Alg *alg, const Alg *moves);
