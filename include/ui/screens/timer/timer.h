/* The timer for a real puzzle: what its screen, its bookkeeping and its drawing share. */
#pragma once

#include "modes/train/cross.h"
#include "records/logbook.h"
#include "ui/widgets/dial.h"
#include "ui/widgets/scrambler.h"

extern const Screen timer_screen;

typedef struct {
    const char *group; /* Or NULL for the one in which the puzzle was last timed. */
} TimerRequest;

typedef struct {
    App *app;
    const Puzzle *puzzle;
    SeriesTable offered; /* The groups in the menu, while that is open. */
    Dial dial;
    Scrambler scrambler;
    Alg scramble, previous;
    State scrambled;
    CrossSolver *crosses; /* Made when it is first wanted. */
    bool has_timed;       /* In this run, so the player knows how. */

    Logbook shown;    /* As the latest finished edit left it. */
    Logbook working;  /* The store's jobs alone touch this one. */
    int pending;      /* Edits that are not finished. */
    int row;          /* The selected solve, without waiting for them. */
    bool just_solved; /* The selected solve is fresh, so its bests are news. */
    bool unkept;      /* `last` is not in `shown`: not yet, or because it could not be written. */
    RecentSolve last;
} Timer;

/* Queues an edit of the records. The strings in it are copied. */
void timer_edit(Timer *timer, Edit edit);

/* Opens the group of that name, or a new one; for NULL, the one in which the puzzle was last timed.
 */
void timer_open_named(Timer *timer, const char *name);

/* A Handler: a menu of the puzzle's groups, imported ones too. */
void timer_offer_groups(void *self, int unused);

/* A Handler: shows the shortest crosses of the scramble on show, and of the one before. */
void timer_show_crosses(void *self, int unused);

/* The timer at rest. */
void timer_draw(Timer *timer, Canvas *canvas, Rect area);

/* A Handler: selects the solve on a row. */
void timer_select(void *self, int row);
