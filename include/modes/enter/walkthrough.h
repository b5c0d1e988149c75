/* A taught solve, gone through at the reader's pace with a real puzzle in hand. */
#pragma once

#include "teach/coach.h"

typedef struct {
    const Puzzle *puzzle;
    Plan plan;
    State state;
    size_t position; /* The moves made so far. */
} Walkthrough;

/* The state must be a possible one. */
Walkthrough walkthrough_create(const Teacher *teacher, const State *state);
void walkthrough_free(Walkthrough *walk);

/* Makes or takes back moves until `position` of them are made, and adds those turns to `made`,
 * which may be NULL. A position past the end is the end. */
void walkthrough_go(Walkthrough *walk, size_t position, Alg *made);

typedef enum { STRIDE_MOVE, STRIDE_SEQUENCE, STRIDE_STEP } Stride;

/* The position one stride on, or one stride back, from where the walk is. */
size_t walkthrough_ahead(const Walkthrough *walk, Stride stride);
size_t walkthrough_behind(const Walkthrough *walk, Stride stride);

/* The next move and its reason, valid as long as the walk is. False at the end. */
bool walkthrough_hint(const Walkthrough *walk, Hint *hint);
