/* Someone who follows a walk-through on a real puzzle, slips once, and answers truthfully. */
#pragma once

#include "base/random.h"
#include "modes/enter/walkthrough.h"

typedef struct {
    int trials;
    int found;       /* The first guess was the true position, */
    int found_later; /* or a later one was. */
    int questions, most_questions;
} SlipScore;

/* Tries `trials` fresh positions, with `slips` slips in each. A slip is up to `furthest` moves
 * back. Fails the test where the walk from a true guess does not solve the puzzle. */
SlipScore slip_at_random(const Puzzle *puzzle, const Teacher *teacher, Random *random, int trials,
                         int slips, size_t furthest);
