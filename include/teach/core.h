/* A big puzzle seen as the smaller one, its core, that its method reduces it to: a 5x5 with whole
 * centres and edges is a 3x3. Each function takes the big puzzle's teacher, whose `core` is the
 * smaller one's. */
#pragma once

#include "teach/step.h"

/* The core's place that a place of the puzzle is part of. */
PlaceId core_place(const Teacher *teacher, PlaceId place);

/* The core's state. It may have a flipped edge or a swapped pair that a real one cannot. */
State core_state(const Teacher *teacher, const State *state);

/* From the core to the whole puzzle. */
Move core_lift_move(const Teacher *teacher, Move move);
PlanMarks core_lift_marks(const Teacher *teacher, const PlanMarks *marks);
