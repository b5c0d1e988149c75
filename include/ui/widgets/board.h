/* The puzzle on a screen: a PuzzleView with the player's views, speed and sound. */
#pragma once

#include "notation/alg.h"
#include "ui/app.h"
#include "ui/widgets/puzzle_view.h"

/* Start with `(Board){.app = app}`. */
typedef struct {
    App *app;
    const Puzzle *puzzle;
    PuzzleView *view;
    bool is_silent; /* Its turns are not the player's, so they make no sound. */
} Board;

void board_free(Board *board);

/* Jumps to a state, unless the picture is already on its way there. */
void board_show(Board *board, const Puzzle *puzzle, const State *state);

/* Animates a move from the state last shown, with its click. */
void board_turn(Board *board, Move move);

/* Runs quickly through the moves, from solved. */
void board_scramble(Board *board, const Puzzle *puzzle, const Alg *scramble);

/* For a screen's `event`: hands what a drag asks for to `turn`. True where it took the event. */
bool board_event(Board *board, const Event *event, void (*turn)(void *self, Move move, bool typed),
                 void *self);

/* Draws the state last shown, and returns the room for text: `text_rows` rows where it can. */
Rect board_draw(Board *board, Canvas *canvas, Rect area, const Marks *marks, int text_rows);

/* The parts of that, for a screen that shares out its area itself. */
Views board_views(const Board *board);
int board_text_rows(Rect area, int wanted);
PictureLayout board_layout(const Board *board, const Look *look, Rect area, int text_rows);
void board_draw_in(Board *board, Canvas *canvas, PictureLayout layout, const Marks *marks);

/* What a screen's `draw` returns: the sooner of the picture's next frame and `other`. */
Milliseconds board_next_frame(const Board *board, Milliseconds other);
