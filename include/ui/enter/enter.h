/* The screen on which a real puzzle is painted in, and then solved with it in hand. */
#pragma once

#include "ui/board.h"
#include "ui/enter/desk.h"
#include "ui/enter/easel.h"

extern const Screen enter_screen;

typedef struct {
    App *app;
    Board board;
    Desk desks[PUZZLE_KINDS];
    Desk *desk;
    Easel easel; /* As it was last drawn. */
} Enter;

/* The name of the action that paints a colour. */
const char *paint_action(Colour colour);

/* A Handler that moves the cursor to a face, by its turn. */
void enter_go_to_face(void *self, int turn);

void enter_draw_painting(Enter *enter, Canvas *canvas, Rect area);
void enter_draw_walk(Enter *enter, Canvas *canvas, Rect area);
