/* A stopwatch on a screen: its keys, its clicks and its large digits. */
#pragma once

#include "modes/timer/stopwatch.h"
#include "ui/app.h"

#define DIAL_ACTION "start-clock"
#define DIAL_NOW_ACTION "start-now"

/* The dial's lines in a screen's table of actions. `start` calls dial_start, for a click on one. */
#define DIAL_ACTIONS(start, available)                                                             \
    {DIAL_ACTION, "Space", "start", "Start: hold until green, then let go", start, 0, available},  \
    {                                                                                              \
        DIAL_NOW_ACTION, "Enter", NULL, "Start at once", start, 0, available                       \
    }

typedef struct {
    App *app;
    Stopwatch watch;
    bool hides_time;     /* While it runs. */
    const Series *event; /* Names the phases, where there are any. */
    bool pressed;        /* The mouse is down on it, and its release will start it. */
    int calls;           /* The judge's calls that have been sounded in this inspection. */
    Rect area;           /* Where it was last drawn, with the row of words below. */
} Dial;

/* True where the event was the dial's. While it is busy, all are. */
bool dial_event(Dial *dial, const Event *event);
void dial_start(Dial *dial);

/* Drops a solve that is under way. */
void dial_reset(Dial *dial);

/* True once for each stop, whose time and penalty are in `watch.clock`. Ask before and after each
 * event, and before each drawing. */
bool dial_take_result(Dial *dial);

/* Whether it is held, inspecting or running, and so should have the screen to itself. */
bool dial_is_busy(const Dial *dial);

/* Adds a sentence on how to start, in the player's own keys. */
void dial_explain_start(const Dial *dial, Text *text);

/* Each draws the digits, and the first returns when they change. */
Milliseconds dial_draw_busy(Dial *dial, Canvas *canvas, Rect area);
void dial_draw_idle(Dial *dial, Canvas *canvas, Rect area, Pen pen, const char *reading);
