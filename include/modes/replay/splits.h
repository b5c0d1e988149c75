/* Where the time of a solve went: its moves divided into the steps of a method. */
#pragma once

#include "records/record.h"

enum { MAX_SPLITS = 32 };

typedef struct {
    char name[32];
    size_t first_move, end_move; /* Equal where the step was skipped. */
    size_t turns;
    Milliseconds time;
    Milliseconds pause; /* The part of it before the first turn. */
} Split;

typedef struct {
    char method[48]; /* "CFOP, white cross" */
    Split steps[MAX_SPLITS];
    int count;
} Splits;

/* A step ends with the first move that completes it. The first colour is the one that explains the
 * solve best, and the method is the beginner's only where the puzzle's others are ruled out. Moves
 * after the last complete step count toward the next. */
Splits splits_of_moves(const Puzzle *puzzle, const State *start, const TimedMoves *moves);

/* The phases that were timed by hand; none where the record has none. */
Splits splits_of_phases(const Record *record);

/* The step that the move belongs to; the last one for a move past the end. */
int splits_step_at(const Splits *splits, size_t move);
