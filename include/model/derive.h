/* Everything about a puzzle that follows from its places and axes. */
#pragma once

#include "model/puzzle.h"

/* Finds layers, turns, orbits, pieces and holdings. */
void puzzle_derive(Puzzle *puzzle);
