/* The timer for a real puzzle: what its actions, its groups and its drawing share. */
#pragma once

#include "modes/train/cross.h"
#include "ui/widgets/dial.h"
#include "ui/widgets/scrambler.h"
#include "ui/widgets/solve_list.h"

extern const Screen timer_screen;

typedef struct {
    const char *group; /* Or NULL for the one in which the puzzle was last timed. */
    bool puzzle_given; /* Otherwise a group of another puzzle brings that puzzle up. */
} TimerRequest;

typedef struct {
    SolveList solves; /* Once the records are read, its view is the group that is added to. */
    App *app;
    const Puzzle *puzzle;
    Dial dial;
    Scrambler scrambler;
    Text scramble, previous;
    bool unscrambled;     /* The group's event is one that we have no scrambles for. */
    CrossSolver *crosses; /* Made in the background, when it is first wanted. */
    bool makes_crosses;
    bool awaits_crosses; /* Their page opens once that is done, unless the player has gone on. */
    bool has_timed;      /* In this run, so the player knows how. */
    RecordId fresh_id;   /* The solve that was just timed, whose bests are news. */

    /* The group to open when the records have been read: the named one, or the last one timed. */
    char *wanted_group;
    bool wants_any_puzzle, resumes;
} Timer;

/* Opens the group that the timer was entered for. It may change the picker's puzzle. */
void timer_choose_first_group(Timer *timer);

/* Whether any group of the puzzle has solves. */
bool timer_has_other_groups(const Timer *timer);

/* A Handler: a menu of the puzzle's groups, imported ones too. */
void timer_offer_groups(void *self, int unused);

/* A Handler: shows the shortest crosses of the scramble on show, and of the one before. */
void timer_show_crosses(void *self, int unused);

/* The timer at rest. */
void timer_draw(Timer *timer, Canvas *canvas, Rect area);
