/* One try at a drill on the screen, checked move by move. */
#pragma once

#include "modes/history.h"
#include "modes/solve_clock.h"
#include "modes/train/drill.h"
#include "teach/follower.h"

/* Looking at a case is part of its time, but a longer look than this was a break. */
enum { LONGEST_LOOK = 10000 };

typedef struct {
    const Drill *drill;
    Colour cross;
    History history;
    SolveClock clock; /* It runs from when the drill is shown. */
    bool turned, done;
} Trial;

/* The drill must outlive the trial. `start` has the cross at the bottom. */
Trial trial_begin(const Puzzle *puzzle, const Drill *drill, const State *start, Milliseconds now);
void trial_free(Trial *trial);

/* True where this move reached the goal for the first time. */
bool trial_turn(Trial *trial, Move move, Milliseconds now);

/* Where the puzzle is along the drill's solution. */
Follower trial_follower(const Trial *trial);

/* The solution's next move or, off the solution, the one that undoes the player's last. The trial
 * must not be done. */
Move trial_next_move(const Trial *trial);

/* The moves as an optimal cross is counted: turns of a face in a row are one, a slice is two. */
int trial_face_turns(const Trial *trial);
