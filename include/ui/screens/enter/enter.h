/* The screen on which a real puzzle is painted in, and then solved with it in hand. */
#pragma once

#include "puzzles/list.h"
#include "ui/screens/enter/real_puzzle.h"
#include "ui/widgets/board.h"

extern const Screen enter_screen;

typedef struct {
    App *app;
    Board board;
    RealPuzzle real_puzzles[PUZZLE_KINDS];
    RealPuzzle *real;
    View large_face;  /* As it was last drawn. */
    bool from_behind; /* Whether the walk's picture is turned round to show the hidden sides. */
    bool dims;        /* Whether the walk fades the stickers that do not matter yet. */
} Enter;

/* The name of the action that paints a colour. */
const char *paint_action(Colour colour);

/* A Handler that moves the cursor to a face, given by its number in the order of entry. */
void enter_go_to_face(void *self, int order);

/* The rotation that the picture makes to be seen from behind. */
Move enter_turn_round(const Puzzle *puzzle);

void enter_draw_painting(Enter *enter, Canvas *canvas, Rect area);
void enter_draw_walk(Enter *enter, Canvas *canvas, Rect area);
