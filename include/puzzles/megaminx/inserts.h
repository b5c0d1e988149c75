/* Between the star and the last layer, every piece goes in as on a 3x3: from the top face, into a
 * slot at the front right. */
#pragma once

#include "puzzles/megaminx/steps.h"

#define CORNER_FROM_RIGHT "R U R'"
#define CORNER_FROM_FRONT "F' U' F"
#define CORNER_FROM_TOP "R U2 R' U' R U R'"
#define RIGHT_INSERT "U R U' R' U' F' U F"
#define LEFT_INSERT "U' F' U F U R U' R'"

/* A step's `plan_next`, for whichever ring is the first that is not complete. */
void plan_insert(Planner *planner);
