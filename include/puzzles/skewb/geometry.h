/* A cube that is cut in half four ways, each at right angles to a diagonal. */
#pragma once

#include "puzzles/cube/geometry.h"

/* The tips of the first four are the corners that competitions name. Then come x, y and z. */
enum { SKEWB_AXIS_R, SKEWB_AXIS_U, SKEWB_AXIS_L, SKEWB_AXIS_B, SKEWB_AXIS_X };

/* The length of its edge, in the units of model/puzzle.h. */
enum { SKEWB_SIZE = 3 };

Geometry skewb_geometry;

/* The corners fall into two sets of four, the tetrads, in which no two are neighbours. No turn
 * takes a corner out of its tetrad. This says which one a corner's slot is in: 0 or 1. */
int skewb_tetrad(const Puzzle *puzzle, PieceId slot);
