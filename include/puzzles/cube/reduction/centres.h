/* The cases of the last four centres. Each is built on top, one piece at a time, by sequences that
 * change only two centres. */
#pragma once

#include "teach/guide.h"
#include "teach/step.h"

/* The `plan_next` of their steps. */
void plan_centre(Planner *planner);

/* A page for each way to fill a gap that this size of cube has. `rest` is the rotations that would
 * then put the first colour on top. */
void add_piece_pages(Guide *guide, const char *rest);

/* The lift and the swap again, for a later step. `note` may be NULL. */
void add_lift_pages(Guide *guide, const char *note, const char *rest);

/* The page for an inner layer that was left turned. */
void add_stripes_page(Guide *guide);
