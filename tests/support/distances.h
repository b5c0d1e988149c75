/* Checks a puzzle's built-in table of every position. */
#pragma once

#include "model/puzzle.h"

/* `counts` has the number of positions at each distance, and ends with 0. */
void assert_distances(const Puzzle *puzzle, const int *counts);
