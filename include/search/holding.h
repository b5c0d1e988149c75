/* Solvers work on a puzzle that is held in the usual way. These rename its colours or its moves, so
 * that it need not be rotated. */
#pragma once

#include "notation/alg.h"

/* The state with each colour renamed after the face that it is on in the holding. The same moves
 * solve both. */
State recolour_for_holding(const Puzzle *puzzle, const State *state, int holding);

/* Adds the move as a block on the smaller side of each of its cuts, and the rotation that is left
 * over. So on a 3x3, Rw is L x and M is R L' x'. */
void add_as_blocks(const Puzzle *puzzle, Alg *alg, Move move);

/* Adds moves that have the same effect but for how the puzzle ends up held: without rotations, and
 * merged with their neighbours. Half of a cube is always turned from the right, top or front. */
void add_without_rotations(const Puzzle *puzzle, Alg *alg, const Alg *moves);

/* The same, but two blocks that leave just the layers between their cuts turned become that slice,
 * where it has at most `thickest` layers. So R L' is M, and the moves after it are renamed. */
void add_with_slices(const Puzzle *puzzle, Alg *alg, const Alg *moves, int thickest);
