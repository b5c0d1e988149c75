/* The screens without a terminal: a clock that the test moves, a store in memory, and background
 * work that is done by the time that each of these calls returns, unless it is held. */
#pragma once

#include "ui/session.h"

typedef struct {
    App *app;
    Host host;
    Settings settings;
    Look look;
    Canvas canvas;
    int width, height;
    Milliseconds now, next_frame;
    Text shown, copied, farewell;
} Stage;

/* 80x24 in 256 colours, on an empty store, with no motion unless the config (or NULL) sets a speed.
 */
Stage *stage_create(const char *config);
void stage_free(Stage *stage);

/* Starts the app on a screen. One that is running quits first, leaving its store. */
void stage_open(Stage *stage, const Screen *screen, PuzzleKind puzzle, const void *request);
void stage_quit(Stage *stage);

/* What the calendar reads, for every stage. It starts at noon UTC on 2026-06-01. */
void stage_set_calendar(Milliseconds moment);

void stage_event(Stage *stage, Event event);

/* The processor time of an event up to its picture, and so without the background work. */
double stage_time_event(Stage *stage, Event event);

/* Keys as the config spells them, with spaces between: "Space r R Enter". */
void stage_press(Stage *stage, const char *keys);

/* Each character as a key. */
void stage_type(Stage *stage, const char *text);
void stage_paste(Stage *stage, const char *text);

/* Clicks the first place that shows the text. */
void stage_click(Stage *stage, const char *text);

void stage_wait(Stage *stage, Milliseconds span);

/* From now on a job that starts stays unfinished, until it is let go or the app quits. */
void stage_hold_jobs(Stage *stage);

/* Finishes the jobs that are held now, and returns their number. Those that follow are held. */
int stage_finish_held_jobs(Stage *stage);

/* Finishes every job, and holds no more. */
void stage_release_jobs(Stage *stage);

/* Cancels the held jobs that can be cancelled. They still have to be finished. */
void stage_cancel_jobs(Stage *stage);

/* The contents of a file in the stage's store. */
const char *stage_file(const Stage *stage, const char *name);

/* The whole screen as lines, drawn now. */
const char *stage_text(Stage *stage);
bool stage_shows(Stage *stage, const char *text);

/* The first cell that shows the text. Fails the test where none does. */
void stage_find(Stage *stage, const char *text, int *x, int *y);
#define assert_shows(stage, text) assert_contains(stage_text(stage), text)
