/* The part of a review that names a step's case and finds other ways to make it. */
#pragma once

#include "modes/replay/review.h"

typedef struct {
    const Replay *replay;
    const AlgorithmBook *book;
    ReviewDepth depth;
} ReviewRequest;

/* `before` and `after` are the states round the step's moves. */
void ways_find(const ReviewRequest *request, const Teacher *teacher, int step, const State *before,
               const State *after, StepReview *review);

/* Takes over the moves. */
Way way_of(const Puzzle *puzzle, Alg moves, const char *label);
