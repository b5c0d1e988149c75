/* A puzzle read as the core that its method's Reduction leads to. The teacher is the whole
 * puzzle's; `teacher->core` is the core's. */
#pragma once

#include "teach/step.h"

/* The core's place that a place of the puzzle is part of. */
PlaceId core_place(const Teacher *teacher, PlaceId place);

/* The core's state. It may have a flipped edge or a swapped pair that a real one cannot. */
State core_state(const Teacher *teacher, const State *state);

/* From the core to the whole puzzle. */
Move core_lift_move(const Teacher *teacher, Move move);
PlanMarks core_lift_marks(const Teacher *teacher, const PlanMarks *marks);
