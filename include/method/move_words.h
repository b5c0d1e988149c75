/* A move in plain words, for someone who does not know the notation yet. */
#pragma once

#include "puzzle/move.h"

typedef struct {
    char text[64];
} MoveWords;

/* "right side up", "top to the left": the way that it goes as its holder sees it. */
MoveWords move_words(const Puzzle *puzzle, Move move);
