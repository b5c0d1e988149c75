/* The state of the `enter` screen, and the panels that draw it. */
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

/* The screen while colours are painted in, while the moves are followed, and while a slip is looked
 * for. */
void enter_draw_painting(Enter *enter, Canvas *canvas, Rect area);
void enter_draw_walk(Enter *enter, Canvas *canvas, Rect area);
void enter_draw_slip(Enter *enter, Canvas *canvas, Rect area);

/* The rotation that the picture makes to be seen from behind. */
Move enter_turn_round(const Puzzle *puzzle);

/* Draws the whole puzzle, from behind where that is asked for, and returns the room for text. */
Rect enter_draw_puzzle(Enter *enter, Canvas *canvas, Rect area, State state, Marks marks);
