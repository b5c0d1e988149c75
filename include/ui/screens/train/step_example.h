/* A position for a step of the guide, made in the background: a 7x7's takes a whole plan. */
#pragma once

#include "ui/app.h"

typedef struct ExampleJob ExampleJob;

/* A zeroed one is empty. It must stay where it is. */
typedef struct {
    const Teacher *teacher; /* Of `state`; NULL before there is one. */
    int step;
    State state;
    ExampleJob *job;
} StepExample;

/* The step's position. Until that is ready it gives another step's, or NULL. */
const State *step_example(StepExample *example, App *app, const Teacher *teacher, int step);
