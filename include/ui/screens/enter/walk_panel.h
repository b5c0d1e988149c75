/* The `enter` screen while the moves are followed. */
#pragma once

#include "ui/screens/enter/enter_view.h"

/* The move in words takes a row more than a hint in the game, and so does the count of moves. */
enum { WALK_ROWS = 9 };

/* The rotation that the picture makes to be seen from behind. */
Move enter_turn_round(const Puzzle *puzzle);

/* Draws the whole puzzle, from behind where that is asked for, and returns the room for text. */
Rect enter_draw_puzzle(Enter *enter, Canvas *canvas, Rect area, State state, Marks marks);

void enter_draw_walk(Enter *enter, Canvas *canvas, Rect area);
