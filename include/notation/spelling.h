/* A move in the parts that people write and type: 2-3, R, w. Both directions are here, so that
 * text and keys agree on what each move is called. */
#pragma once

#include "model/move.h"

typedef struct {
    int from, to; /* Layers before the letter, from 1; `to` alone for a single number; else 0. */
    char letter;  /* As printed: R, M, x; on the pyraminx U, or u for its tip. */
    char mark;    /* 'w' for wide, 'v' for the whole puzzle, or 0. */
    int amount;   /* Clockwise, as the letter is seen. */
} Spelling;

/* The usual way to write the move. */
Spelling spelling_of(const Puzzle *puzzle, Move move);

/* The move that is spelt so. Its amount is 0 for a whole turn. */
bool spelling_move(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error);
