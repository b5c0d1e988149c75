/* What the panels of the `enter` screen draw from. */
#pragma once

#include "puzzles/list.h"
#include "ui/screens/enter/real_puzzle.h"
#include "ui/widgets/board.h"

typedef struct {
    App *app;
    Board board;
    RealPuzzle real_puzzles[PUZZLE_KINDS];
    RealPuzzle *real;
    View large_face;  /* As it was last drawn. */
    bool from_behind; /* Whether the walk's picture is turned round to show the hidden sides. */
    bool dims;        /* Whether the walk fades the stickers that do not matter yet. */
} Enter;
