/* One try at a drill on the screen, checked move by move. */
#pragma once

#include "modes/history.h"
#include "modes/solve_clock.h"
#include "modes/train/drill.h"

/* Looking at a case is part of its time, but a longer look than this was a break. */
enum { LONGEST_LOOK = 10000 };

typedef struct {
    const Drill *drill;
    Colour cross;
    History history;
    SolveClock clock; /* It runs from when the drill is shown. */
    bool turned, done;
} Trial;

typedef struct {
    bool strayed; /* The puzzle is nowhere along the solution, and `next` undoes the last move. */
    size_t index; /* Of the solution's current move. */
    Move next;    /* That move, or what is left of it. */
} TrialHint;

/* The drill must outlive the trial. `start` has the cross at the bottom. */
Trial trial_begin(const Puzzle *puzzle, const Drill *drill, const State *start, Milliseconds now);
void trial_free(Trial *trial);

/* True where this move reached the goal for the first time. */
bool trial_turn(Trial *trial, Move move, Milliseconds now);

/* The trial must not be done. */
TrialHint trial_hint(const Trial *trial);

/* The moves as an optimal cross is counted: turns of a face in a row are one, a slice is two. */
int trial_face_turns(const Trial *trial);
