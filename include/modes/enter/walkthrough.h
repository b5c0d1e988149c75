/* A taught solve, gone through at the reader's pace with a real puzzle in hand. */
#pragma once

#include "teach/follower.h"
#include "teach/teacher.h"

typedef struct {
    const Teacher *teacher;
    Plan plan;
    Follower follower;
} Walkthrough;

/* The state must be a possible one. */
Walkthrough walkthrough_create(const Teacher *teacher, const State *state);
void walkthrough_free(Walkthrough *walk);

typedef enum { STRIDE_MOVE, STRIDE_SEQUENCE, STRIDE_STEP } Stride;

/* Goes one stride on or back, and adds the turns that do so to `made`. */
void walkthrough_stride(Walkthrough *walk, Stride stride, bool forward, Alg *made);
