/* Which search answers a request, for each size of cube. */
#pragma once

#include "search/solver.h"

/* A shortest solution. */
extern const Solver solver_2x2;
/* At most 20 moves, and a shortest solution near solved. */
extern const Solver solver_3x3;
/* About 44 moves and at most 55, and a shortest solution near solved. */
extern const Solver solver_4x4;
/* A shortest solution near solved, at most 20 moves where centres and edges are whole, and
 * otherwise about 70, 130 or 163 on the 5x5, 6x6 or 7x7. */
extern const Solver solver_big_cube;
