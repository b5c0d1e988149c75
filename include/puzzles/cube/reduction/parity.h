/* Parities: positions that a big cube can reach and a 3x3 cannot. */
#pragma once

#include "puzzles/cube/reduction/steps.h"
#include "puzzles/cube/reduction/wings.h"

/* For a ring that is whole but for the two wings of one edge. */
void plan_wing_parity(Planner *planner, const Ring *ring);
void add_wing_parity_example(Guide *guide, int layer);
