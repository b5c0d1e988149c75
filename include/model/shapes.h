/* How a puzzle is built. A shape fills in faces, axes and the outlines of places; the rest is
 * derived from those. */
#pragma once

#include "model/puzzle.h"

void shape_cube(Puzzle *puzzle, int size);
void shape_pyramid(Puzzle *puzzle, int size);

/* Finds layers, turns, orbits, pieces and holdings. */
void shape_derive(Puzzle *puzzle);
