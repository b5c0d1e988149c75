/* One try at a drill on the screen, checked move by move. */
#pragma once

#include "modes/history.h"
#include "modes/solve_clock.h"
#include "modes/train/drill.h"
#include "teach/follower.h"

/* Recognising a case counts toward its time, up to this many milliseconds. A longer wait was a
 * break. */
enum { LONGEST_LOOK = 10000 };

typedef struct {
    const Drill *drill;
    uint8_t bottom; /* The first layer's colour, as a State holds it. */
    History history;
    SolveClock clock; /* It runs from when the drill is shown. */
    bool turned, done;
} DrillAttempt;

/* The drill must outlive the attempt. `start` has the first layer at the bottom. */
DrillAttempt drill_attempt_begin(const Puzzle *puzzle, const Drill *drill, const State *start,
                                 Milliseconds now);
void drill_attempt_free(DrillAttempt *attempt);

/* True where this move reached the goal for the first time. */
bool drill_attempt_turn(DrillAttempt *attempt, Move move, Milliseconds now);

/* Where the puzzle is along the drill's solution. */
Follower drill_attempt_follower(const DrillAttempt *attempt);

/* The moves as an optimal cross is counted: turns of a face in a row are one, a slice is two. */
int drill_attempt_face_turns(const DrillAttempt *attempt);
