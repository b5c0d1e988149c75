/* The cases of the first two centres. While no side has a centre to lose, the flat slices turn
 * freely. They gather a bar on the front, which is then lifted to the top. */
#pragma once

#include "teach/guide.h"
#include "teach/step.h"

/* The `plan_next` of their steps. */
void plan_bar(Planner *planner);

/* A page for each case that this size of cube has. */
void add_bar_pages(Guide *guide);

/* The lifts again, with the first centre on the bottom. */
void add_opposite_bar_pages(Guide *guide);
