/* Moves and holds in plain words, for someone who does not know the notation yet. */
#pragma once

#include "base/text.h"
#include "model/state.h"

typedef struct {
    char text[64];
} MoveWords;

/* "right side up", "top to the left": the way that it goes as its holder sees it. */
MoveWords move_words(const Puzzle *puzzle, Move move);

/* Adds what follows "hold it with": two stickers that anyone can find. On a cube without fixed
 * centres, and on the pyraminx, they are a corner's. */
void hold_describe(const Puzzle *puzzle, const State *state, Text *text);
