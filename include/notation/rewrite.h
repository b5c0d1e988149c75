/* Moves rewritten in place. */
#pragma once

#include "notation/alg.h"

void alg_invert(Alg *alg);

/* Swaps left and right. */
void alg_mirror(const Puzzle *puzzle, Alg *alg);

/* Joins turns of the same layers wherever the moves between them make no difference to that:
 * R L R' leaves L, and R U U' R leaves R2. */
void alg_simplify(const Puzzle *puzzle, Alg *alg);
