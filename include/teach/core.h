/* A big cube whose centres are built and whose edges are paired, read as the 3x3 that it then is.
 * The teacher is the big cube's; `teacher->core` is the 3x3's. */
#pragma once

#include "teach/step.h"

/* The 3x3's place that a place of the big cube is part of. */
PlaceId core_place(const Teacher *teacher, PlaceId place);

/* The 3x3's state. It may have a flipped edge or a swapped pair that a real one cannot. */
State core_state(const Teacher *teacher, const State *state);

/* From the 3x3 to the big cube. */
Move core_lift_move(const Teacher *teacher, Move move);
PlanMarks core_lift_marks(const Teacher *teacher, const PlanMarks *marks);
