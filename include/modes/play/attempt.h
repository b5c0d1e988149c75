/* One go at a scramble: its moves, its clock, and whether it may count as a best. Moments are on
 * the steady clock. */
#pragma once

#include "modes/history.h"
#include "modes/solve_clock.h"
#include "records/record.h"

typedef enum {
    ATTEMPT_FREE,  /* No scramble, and no clock. */
    ATTEMPT_READY, /* The first turn will start the clock. */
    ATTEMPT_RUNNING,
    ATTEMPT_HALTED,   /* Paused, or left since an earlier sitting. A turn goes on with it. */
    ATTEMPT_FINISHED, /* The puzzle can still be turned, but the result stands. */
} AttemptPhase;

typedef struct {
    History history;
    Alg scramble;
    AttemptPhase phase;
    unsigned marks;
    SolveClock clock;
    size_t final_turns;
    Text timed_moves; /* All that was done, an undo being one more move. */
} Attempt;

/* A scramble that is empty, or changes nothing, gives free play. */
Attempt attempt_create(const Puzzle *puzzle, const Alg *scramble, unsigned marks, Milliseconds now);
void attempt_free(Attempt *attempt);

/* A second attempt at the same scramble. */
Attempt attempt_again(const Attempt *attempt, Milliseconds now);

void attempt_turn(Attempt *attempt, Move move, Milliseconds now);
bool attempt_undo(Attempt *attempt, Move *made, Milliseconds now);
bool attempt_redo(Attempt *attempt, Move *made, Milliseconds now);

/* Has no effect on a result that already stands. */
void attempt_mark(Attempt *attempt, unsigned marks);

void attempt_pause(Attempt *attempt, Milliseconds now);
void attempt_go_on(Attempt *attempt, Milliseconds now);

/* Whether the clock has started, and the puzzle has not yet been solved. */
bool attempt_is_under_way(const Attempt *attempt);

/* The solve, or a DNF where it is not finished. Release it with record_free. */
Record attempt_record(const Attempt *attempt, Milliseconds now, Milliseconds date);

/* The series that a puzzle's game solves belong to. */
Series attempt_series(PuzzleKind kind);
