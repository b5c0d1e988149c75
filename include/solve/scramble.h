/* Scrambles as competitions draw them. A seed gives the same positions on every machine. */
#pragma once

#include "base/random.h"
#include "notation/alg.h"

/* Adds a scramble. Up to the 4x4 and on the pyraminx it leads to a uniformly random position that
 * is not too near solved; on larger cubes it is 60, 80 or 100 random moves. It takes under a
 * millisecond, but some tens of them on the 4x4. */
void scramble_draw(const Puzzle *puzzle, Random *random, Alg *scramble);

/* Adds `count` random turns of faces and outer blocks, no two of which could be merged. */
void scramble_random_moves(const Puzzle *puzzle, Random *random, int count, Alg *scramble);
