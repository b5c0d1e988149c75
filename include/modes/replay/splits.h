/* Where the time of a solve went: its moves divided into the steps of a method. */
#pragma once

#include "records/record.h"
#include "teach/teacher.h"

enum { MAX_SPLITS = 32 };

typedef struct {
    char name[32];
    size_t first_move, end_move; /* Equal where the step was skipped. */
    /* Where the step before ended half way through its last move, as R' and R' make R2: the half
     * that is this step's. Otherwise its amount is 0. */
    Move carried;
    size_t turns;
    /* The times that it put the steps before it right again: 2 for a step in two algorithms. */
    int looks;
    Milliseconds time;
    Milliseconds pause; /* The part of it before the first turn. */
} Split;

typedef struct {
    char title[48];                /* "CFOP, white cross" */
    const Method *method;          /* NULL where the steps were not read from moves. */
    const struct Reading *reading; /* NULL too for the guide's method. */
    Colour first;
    Split steps[MAX_SPLITS];
    int count;
    int done; /* The steps that were completed: all, or all but the last. */
} Splits;

/* A step ends with the first move that completes it. The first colour is the one that explains the
 * solve best, and the method is the beginner's only where the puzzle's readings are ruled out.
 * Moves after the last complete step count toward the next. The puzzle must have a guide. */
Splits splits_of_moves(const Puzzle *puzzle, const State *start, const TimedMoves *moves);

/* The phases that were timed by hand; none where the record has none. */
Splits splits_of_phases(const Record *record);

/* The step that the move belongs to; the last one for a move past the end. */
int splits_step_at(const Splits *splits, size_t move);

/* A step's part of the moves. They are borrowed: do not change or free them. */
Alg split_moves(const Split *split, const Alg *moves);
