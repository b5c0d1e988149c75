/* The hints of a screen on which the player turns a puzzle: a coach, whose planning the screen
 * never waits for. */
#pragma once

#include "modes/history.h"
#include "teach/coach.h"
#include "ui/widgets/computation.h"
#include "ui/widgets/hint_panel.h"

typedef struct {
    void *screen;
    void (*turn)(void *screen, Move move, bool typed);
    Handler *undo;

    const History *history; /* NULL while hints are off. */
    const Teacher *teacher;
    Coach *coach; /* NULL while it is planning. */
    Computation planning;
    PlanEntry heading; /* What is on show meanwhile. */
    Hint waiting;
    int moves_owed; /* Hinted moves that were asked for meanwhile. */
    /* The first so many moves are not looked back at, as the player has declined to undo them. */
    size_t declined;
    int undrawn_moves; /* Made since the last picture. */
    bool dims;         /* The stickers that do not matter yet are faded. */
} Hinter;

/* Hinted moves are made through the screen's own functions. The hinter must then stay where it is.
 */
void hinter_create(Hinter *hinter, App *app, void *screen,
                   void (*turn)(void *screen, Move move, bool typed), Handler *undo);

/* Turns hints on, for a history that stays valid until they are off. Where they are on already, it
 * declines any way back, and plans from where the puzzle is. */
void hinter_ask(Hinter *hinter, const History *history);
void hinter_close(Hinter *hinter);

/* Where hints are on and the method or the first colour has changed, plans again. */
void hinter_follow_settings(Hinter *hinter);

/* Closes it for a new position, with moves of its own. */
void hinter_reset(Hinter *hinter);

/* To be called once the history has a move, or has taken one back. Solving it closes the hints, and
 * so does a long paste. */
void hinter_moved(Hinter *hinter, Move move, bool is_undo);

/* Makes the hinted move, as soon as there is one. */
void hinter_play(Hinter *hinter);

/* NULL while hints are off. It has no moves while it is being planned. */
const Hint *hinter_hint(const Hinter *hinter);

/* For each picture, with hints on or off. */
Marks hinter_marks(Hinter *hinter, Reveal reveal);
