/* The 6x6 has no midges. As a 7x7 it is given some to pair its wings with, so that it can use the
 * 5x5's tables. */
#pragma once

#include "model/state.h"

/* With their order as odd as the corners', the 3x3 that is left at the end has no parity. */
void midges_invent(const Puzzle *seven, State *state);

/* Once the inner wings are paired, turns each midge the same way round as they are. */
void midges_match_inner_wings(const Puzzle *seven, State *state);
