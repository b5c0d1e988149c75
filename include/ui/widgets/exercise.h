/* A puzzle that is turned towards a goal, with one known solution that can be shown and followed.
 * A drill is one, and so is a step of a review that is tried again. */
#pragma once

#include "modes/history.h"
#include "teach/follower.h"
#include "ui/widgets/board.h"
#include "ui/widgets/flow.h"

/* It is the first member of its screen's `self`, which is what every function here takes. */
typedef struct {
    App *app;
    Board board;
    History *history; /* The screen's own. */
    bool hinting;

    void (*restart)(void *self);
    void (*turn)(void *self, Move move, bool typed); /* Adds the move to the history. */
    void (*retraced)(void *self);                    /* After an undo or a redo; or NULL. */
    Follower (*follower)(const void *self);          /* Along the solution. */
} Exercise;

/* Shows the start, where the history has been reset. */
void exercise_show_start(Exercise *exercise);

/* Starts over first where the solution cannot go on from here. */
void exercise_show_hint(Exercise *exercise, bool is_done);

/* The solution's next move or, off it, the one that undoes the player's last. Only while hinting.
 */
Move exercise_hinted_move(const Exercise *exercise);
void flow_exercise_hint(Flow *flow, const Exercise *exercise, const char *title);

void exercise_turn(void *self, Move move, bool typed);
bool exercise_event(void *self, const Event *event);
const Puzzle *exercise_puzzle(const void *self);
size_t exercise_move_count(const void *self);
bool exercise_is_hinting(const void *self);
Handler exercise_undo_or_redo, exercise_play_hint, exercise_close_hint;

// clang-format off
#define EXERCISE_FUNCTIONS \
    .event = exercise_event, .puzzle = exercise_puzzle, .turn = exercise_turn, .move_count = exercise_move_count

#define EXERCISE_HINT_ACTIONS(hide) \
    {"play-hint", "Enter", "play it", "Make the hinted move", exercise_play_hint, 0, exercise_is_hinting}, \
    {"close-hint", "Esc", "hide", hide, exercise_close_hint, 0, exercise_is_hinting}

#define EXERCISE_UNDO_ACTIONS \
    {"undo", "Backspace", "undo", "Undo", exercise_undo_or_redo, false, NULL}, \
    {"redo", "Ctrl-r", NULL, "Redo", exercise_undo_or_redo, true, NULL}
// clang-format on
