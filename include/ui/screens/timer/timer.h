/* The timer for a real puzzle: what its actions, its groups and its drawing share. */
#pragma once

#include "modes/train/cross.h"
#include "ui/screens/timer/scramble_queue.h"
#include "ui/widgets/dial.h"
#include "ui/widgets/solve_list.h"

extern const Screen timer_screen;

typedef struct {
    const char *group; /* Or NULL for the one in which the puzzle or event was last timed. */
    bool puzzle_given; /* Otherwise a group of another puzzle brings that puzzle up. */
    const char *event; /* Its id in the table of events, or NULL for the group's. */
    int phases, cubes; /* Or 0 for as many as in the group's latest solve. */
    bool seeded;
    uint64_t seed;
} TimerRequest;

/* The hour of a fewest-moves attempt. It runs on while other screens are shown. */
typedef struct {
    bool running, warned;
    Milliseconds since;
    Text draft; /* The last solution that was refused. */
} Hour;

typedef struct {
    SolveList solves; /* Once the records are read, its view is the group that is added to. */
    App *app;
    const Puzzle *puzzle;
    Series event;      /* Only its puzzle and event, whose name it owns. */
    PuzzleEvent rules; /* Of that event. */
    Dial dial;
    Hour hour;
    ScrambleQueue scrambles;
    int cubes, shown_cube;       /* In multi-blind; the second counts from 0. */
    CrossSolver *crosses;        /* Made in the background, when it is first wanted. */
    Computation finding_crosses; /* Their page opens when it ends, unless the player goes on. */
    bool has_timed;              /* In this run, so the player knows how. */
    RecordId fresh_id;           /* The solve that was just timed, whose bests are news. */

    /* Its group and event are dropped once the records have been read and they have been opened. */
    TimerRequest request;
    bool resumes; /* The group to open then is the one in which the puzzle was last timed. */
} Timer;

/* events.c */

/* Takes up the event's rules and scrambles, unless they are the present ones. It may change the
 * picker's puzzle. */
void timer_set_event(Timer *timer, const Series *event);
Handler timer_set_cubes;

/* Gives the stopwatch the inspection and time limit of the event and the scramble on show. */
void timer_apply_rules(Timer *timer);

/* The scramble on show; in multi-blind, the whole list. */
static inline const char *timer_scramble(const Timer *timer)
{
    return scramble_queue_get(&timer->scrambles, 0);
}

/* Keeps a solve of the scramble on show, and goes on to the next. */
void timer_add_solve(Timer *timer, Record solve);

/* Takes one scramble or a list as those to come. */
bool timer_accept_scrambles(void *self, const char *text, Error *error);

/* groups.c */

/* Opens the group that the timer was entered for. */
void timer_choose_first_group(Timer *timer);

/* Whether any group of the event has solves; for an ordinary event, any of its puzzle. */
bool timer_has_other_groups(const Timer *timer);

/* Opens the group in which the event was last timed. */
void timer_open_event(Timer *timer, const char *id);

/* A Handler: a menu of the puzzle's groups, imported ones too. */
void timer_offer_groups(void *self, int unused);

/* menus.c: Handlers. */
void timer_offer_events(void *self, int unused);
void timer_offer_phases(void *self, int unused);

/* hour.c */
void hour_start(Timer *timer);

/* Gives the warning, and ends the attempt where its time is up. */
void hour_tick(Timer *timer);
bool hour_take_event(Timer *timer, const Event *event);

/* Takes a solution of the scramble on show, or just a number of moves, with no clock running. */
bool hour_accept_untimed(void *self, const char *text, Error *error);

/* Handlers. */
void hour_ask_solution(void *self, int unused);
void hour_offer_to_stop(void *self, int unused);

/* multi_blind.c */

/* Whether the selected attempt lacks the number of cubes solved. A digit then starts the answer. */
bool timer_awaits_score(const Timer *timer);
bool timer_take_score_key(Timer *timer, const Event *event);

/* Takes a typed result, "4/5 48:20", or its time alone. */
bool timer_accept_attempt(void *self, const char *text, Error *error);

/* Handlers. */
void timer_offer_cubes(void *self, int unused);
void timer_step_cube(void *self, int way);
void timer_list_scrambles(void *self, int unused);
void timer_ask_score(void *self, int unused);

/* A Handler: shows the shortest crosses of the scramble on show, and of the one before. */
void timer_show_crosses(void *self, int unused);

/* The timer at rest, or during the hour of fewest moves. Returns when to draw again. */
Milliseconds timer_draw(Timer *timer, Canvas *canvas, Rect area);

/* Draws the figures and the latest solves where there is room, and returns what is left. */
Rect timer_draw_panel(Timer *timer, Canvas *canvas, Rect area, bool fresh);
