/* The moves made from a starting position, with undo and redo. */
#pragma once

#include "notation/alg.h"

/* The screens refuse a turn past this: see app_may_turn. A History itself takes any number, so that
 * a longer saved game still opens. */
enum { MAX_HISTORY_MOVES = 1000000 };

typedef struct {
    const Puzzle *puzzle;
    State start, state;
    Alg moves;
    size_t done;  /* Moves past this one have been undone, and can be redone. */
    size_t turns; /* Of the first `done` moves, those that are not rotations. */
} History;

/* Forgets every move. A zeroed History may be reset. */
void history_reset(History *history, const Puzzle *puzzle, const State *start);
void history_free(History *history);

void history_turn(History *history, Move move);

/* Each gives the move that it makes on the puzzle, or false where there is none to make. */
bool history_undo(History *history, Move *made);
bool history_redo(History *history, Move *made);

/* The moves that are not undone. They are borrowed: do not change or free them. */
Alg history_moves(const History *history);
