/* One attempt at a scramble: its moves, its clock, and whether it may count as a best. Moments are
 * on the steady clock. */
#pragma once

#include "modes/history.h"
#include "modes/solve_clock.h"
#include "records/record.h"

typedef enum {
    ATTEMPT_FREE,  /* No scramble, and no clock. */
    ATTEMPT_READY, /* The first turn will start the clock. */
    ATTEMPT_RUNNING,
    ATTEMPT_HALTED,   /* Paused, or opened from a saved game. A turn restarts the clock. */
    ATTEMPT_FINISHED, /* The puzzle can still be turned, but the result stands. */
} AttemptPhase;

typedef struct {
    History history;
    Alg scramble;
    AttemptPhase phase;
    unsigned marks;    /* SolveMark bits. With any of them, finishing it counts toward no best. */
    bool began_ranked; /* It had no mark when its clock started, so giving it up is a ranked DNF. */
    SolveClock clock;
    size_t final_turns; /* The turns that solved it. */
    Text timed_moves;   /* For the record. An undo is written as one more move. */
} Attempt;

/* A scramble that is empty, or changes nothing, gives free play. */
Attempt attempt_create(const Puzzle *puzzle, const Alg *scramble, unsigned marks, Milliseconds now);
Attempt attempt_copy(const Attempt *attempt);
void attempt_free(Attempt *attempt);

/* A second attempt at the same scramble. */
Attempt attempt_again(const Attempt *attempt, Milliseconds now);

void attempt_turn(Attempt *attempt, Move move, Milliseconds now);
bool attempt_undo(Attempt *attempt, Move *made, Milliseconds now);
bool attempt_redo(Attempt *attempt, Move *made, Milliseconds now);

/* Has no effect on a result that already stands. */
void attempt_mark(Attempt *attempt, unsigned marks);

void attempt_pause(Attempt *attempt, Milliseconds now);
void attempt_resume(Attempt *attempt, Milliseconds now);

/* Whether the clock has started, and the puzzle has not yet been solved. */
bool attempt_is_under_way(const Attempt *attempt);

/* The solve, or a DNF where it is not finished. Release it with record_free. */
Record attempt_record(const Attempt *attempt, Milliseconds now, Milliseconds date);

/* The series that a puzzle's game solves belong to. */
Series attempt_series(PuzzleKind kind);
