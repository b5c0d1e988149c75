/* The rules of a fewest-moves attempt: article E of the WCA's regulations. */
#pragma once

#include "records/record.h"

enum { FEWEST_MOVES_TIME = 60 * 60 * 1000, FEWEST_MOVES_WARNING = 55 * 60 * 1000 };

/* Whether the typed moves are allowed, and solve the scramble. Where so it adds them to `solution`
 * as we print them, and counts them: a rotation is free. */
bool fewest_moves_check(const Puzzle *puzzle, const char *scramble, const char *typed,
                        Text *solution, int *moves, Error *error);
