/* A taught solve, gone through at the reader's pace with a real puzzle in hand. */
#pragma once

#include "teach/follower.h"
#include "teach/method.h"

typedef struct {
    const Teacher *teacher;
    Plan plan;
    Follower follower; /* Move it with follower_seek. */
} Walkthrough;

/* The state must be a possible one. */
Walkthrough walkthrough_create(const Teacher *teacher, const State *state);
void walkthrough_free(Walkthrough *walk);

typedef enum { STRIDE_MOVE, STRIDE_SEQUENCE, STRIDE_STEP } Stride;

/* The position one stride on, or one stride back, from where the walk is. */
size_t walkthrough_ahead(const Walkthrough *walk, Stride stride);
size_t walkthrough_behind(const Walkthrough *walk, Stride stride);
