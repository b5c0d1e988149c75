/* The play screen, and what its parts share. */
#pragma once

#include "puzzles/list.h"
#include "ui/screens/play/game.h"
#include "ui/widgets/board.h"
#include "ui/widgets/hinter.h"

extern const Screen play_screen;

/* A solve of a chosen scramble or seed counts toward no best. */
typedef struct {
    const Alg *scramble; /* Or NULL. */
    const uint64_t *seed;
    bool retried; /* The scramble is that of an earlier solve. */
} PlayRequest;

typedef struct {
    App *app;
    Board board;
    Game games[PUZZLE_KINDS]; /* Each is opened when first shown. */
    Game *game;
    Hinter hinter;
    Reveal reveal;
    bool paused; /* The puzzle is then hidden. */
} Play;

/* For the screen's table; `self` is the Play. */
void play_turn(void *self, Move move, bool typed);
Handler play_undo, play_redo, play_ask_hint, play_follow_hint, play_close_hint, play_dim;
Handler play_choose_method;

/* After the attempt has been replaced. Hints go off, so that the new one can be ranked. */
void play_show_afresh(Play *play);

/* A key that comes before the scramble is ready was typed ahead, and is meant for the scrambled
 * puzzle. So this generates the scramble at once. */
void play_need_scramble(Play *play);

/* The hint that is on show, or NULL. */
const Hint *play_hint(const Play *play);

/* Whether the puzzle has been brought to solved, and still is. */
bool play_is_solved(const Play *play);

/* Draws the clock and whatever there is to say. Returns when the clock next changes. */
Milliseconds play_draw_panel(const Play *play, Canvas *canvas, Rect area);

/* Adds the finished solve as a line to share. */
void play_describe_result(const Play *play, Text *text);
