/* A position for a step of the guide, made in the background: a 7x7's takes a whole plan. */
#pragma once

#include "ui/widgets/computation.h"

typedef struct {
    const Teacher *teacher; /* NULL before there is a state. */
    int step;
    State state;
} StepPosition;

/* A zeroed one is empty. It must stay where it is. */
typedef struct {
    StepPosition position;
    Computation computation;
} StepExample;

/* The step's position. Until that is ready it gives another step's, or NULL. */
const State *step_example(StepExample *example, App *app, const Teacher *teacher, int step);
