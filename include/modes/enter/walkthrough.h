/* A solve, taught or short, gone through at the reader's pace with a real puzzle in hand. */
#pragma once

#include "modes/enter/slip_finder.h"
#include "search/search.h"
#include "teach/follower.h"
#include "teach/teacher.h"

typedef struct {
    const Teacher *teacher; /* NULL for a short solution, which has no steps and no reasons. */
    State start;
    Plan plan;
    Follower follower;
    bool is_mended; /* It leads back from a slip, and goes on with the walk before it. */
} Walkthrough;

/* The state must be a possible one. A short solution can take seconds on the largest puzzles, so
 * `control` can cancel it; it may be NULL. */
Walkthrough walkthrough_create(const Puzzle *puzzle, const Teacher *teacher, const State *state,
                               const SearchControl *control);
void walkthrough_free(Walkthrough *walk);

/* What has been followed so far. Its plan is still the walk's: do not change or free it. */
FollowedPlan walkthrough_followed(const Walkthrough *walk);

/* A walk from the state of a guess. It takes the slip back and goes on with the old moves, unless a
 * new plan is shorter. */
Walkthrough walkthrough_after_slip(const FollowedPlan *followed, const SlipFinding *guess,
                                   const Teacher *teacher, const SearchControl *control);

/* Moves to the point of the walk that has just this state. False where there is none. */
bool walkthrough_go_to(Walkthrough *walk, const State *state);

typedef enum { STRIDE_MOVE, STRIDE_SEQUENCE, STRIDE_STEP } Stride;

/* Goes one stride on or back, and adds the turns that do so to `made`. */
void walkthrough_stride(Walkthrough *walk, Stride stride, bool forward, Alg *made);
