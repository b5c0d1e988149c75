/* Makes a practice position for a step of the guide, as a Computation: on a 7x7 it takes a whole
 * plan. */
#pragma once

#include "ui/widgets/computation.h"

typedef struct {
    const Teacher *teacher;
    int step;
    Random random;
    State state; /* The result. */
} StepPosition;

Job step_position_make;
