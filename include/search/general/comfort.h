/* How pleasant moves are to turn, for a right-handed cuber. Lower is better. The figures only rank
 * solutions of the same length. */
#pragma once

#include "notation/alg.h"

int comfort_move_effort(const Puzzle *puzzle, Move move);

/* The moves' own efforts, and the regrips and changes of hand between them. */
int comfort_effort(const Puzzle *puzzle, const Alg *moves);
