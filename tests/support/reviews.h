/* What is asked of every review. */
#pragma once

#include "modes/replay/review.h"

/* Each other way that the review offers must do its step, from where the solve began that step. */
void assert_ways_make_steps(const Replay *replay, const Review *review);
