/* Solutions and scrambles of the square-1. Lengths are those of sq1_length(). */
#pragma once

#include "base/random.h"
#include "puzzles/square1/moves.h"

/* Regulation 4b3d: a scramble needs more moves than this. */
enum { SQ1_NEAR_MOVES = 10 };

/* Both give up after an effort, which is counted in positions visited so that an answer is the same
 * on every machine. They leave `solution` alone where they find none. */
bool sq1_find_short(Sq1State state, int max_moves, int64_t effort, Sq1Moves *solution);
/* No solution has `*ruled_out` moves or fewer. */
bool sq1_find_shortest(Sq1State state, int max_moves, int64_t effort, Sq1Moves *solution,
                       int *ruled_out);

/* A short solution, in about a millisecond; a shortest one within SQ1_NEAR_MOVES. */
Sq1Moves sq1_solve(Sq1State state);

/* Each position that allows a slash is equally likely, but for those that ten moves solve. */
Sq1Moves sq1_scramble(Random *random);
