/* The cases of the centres. Each centre is built on top, one piece at a time, by sequences that
 * change only two centres. */
#pragma once

#include "teach/guide.h"
#include "teach/step.h"

/* The `plan_next` of all their steps. A lesson's first paragraph must say what to hold on top. */
void plan_centre(Planner *planner);

PlaceSet centre_of_face(const Puzzle *puzzle, int face);

/* A page for each way to fill a gap that this size of cube has. */
void add_first_pages(const Teacher *teacher, Guide *guide);

/* The lift and the swap again, for a later step. `note` may be NULL. `rest` is the rotations that
 * would then put the first colour on top. */
void add_lift_pages(const Teacher *teacher, Guide *guide, const char *note, const char *rest);

/* The page for an inner layer that was left turned. */
void add_stripes_page(const Teacher *teacher, Guide *guide);
