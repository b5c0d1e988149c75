/* A stopwatch on a screen: its keys, its clicks and its large digits. The screen binds the action
 * DIAL_ACTION to a handler that calls dial_start. */
#pragma once

#include "modes/timer/stopwatch.h"
#include "ui/app.h"

#define DIAL_ACTION "start-clock"

typedef struct {
    App *app;
    Stopwatch watch;
    bool hides_time;     /* While it runs. */
    bool pressed;        /* The mouse is down on it, and its release will start it. */
    bool hears_releases; /* The terminal reports them, so a key is down until it says so. */
    int calls;           /* That have been sounded in this inspection. */
    Rect area;           /* Where it was last drawn. */
} Dial;

/* True where the event was the dial's. While it is busy, all are. */
bool dial_event(Dial *dial, const Event *event);
void dial_start(Dial *dial);

/* Drops a solve that is under way. */
void dial_reset(Dial *dial);

/* True once for each stop. Ask after each event and before each drawing. */
bool dial_take_result(Dial *dial);

/* Whether it is inspecting or running, and so should have the screen to itself. */
bool dial_is_busy(const Dial *dial);

/* Each draws the digits, and the first returns when they change. */
Milliseconds dial_draw_busy(Dial *dial, Canvas *canvas, Rect area);
void dial_draw_idle(Dial *dial, Canvas *canvas, Rect area, Pen pen, const char *reading);
