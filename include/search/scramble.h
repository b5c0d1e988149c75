/* Scrambles as competitions draw them. A seed gives the same positions on every machine. */
#pragma once

#include "base/random.h"
#include "notation/alg.h"

/* Adds a scramble. Up to the 4x4 and on the pyraminx it leads to a uniformly random position that
 * is not too near solved; on larger cubes it is 60, 80 or 100 random moves. It takes under a
 * millisecond, but some tens of them on the 4x4. */
void scramble_draw(const Puzzle *puzzle, Random *random, Alg *scramble);

/* The same as drawing into each of `scrambles` in turn, but on up to `jobs` threads. */
void scramble_draw_many(const Puzzle *puzzle, Random *random, Alg *scrambles, size_t count,
                        int jobs);

/* Adds few moves that lead from solved to a possible state, but for how it is held. The puzzle is a
 * 2x2, 3x3, 4x4 or pyraminx. */
void scramble_leading_to(const Puzzle *puzzle, const State *state, Alg *scramble);

/* Adds `count` random turns of faces and outer blocks, no two of which could be merged. */
void scramble_random_moves(const Puzzle *puzzle, Random *random, int count, Alg *scramble);
