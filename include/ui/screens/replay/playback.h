/* A replay under way, and the panel that describes it. */
#pragma once

#include "modes/replay/replay.h"
#include "teach/follower.h"
#include "ui/widgets/board.h"

enum { REAL_PACE = 100 };

typedef struct {
    App *app;
    const Screen *back;
    Replay replay;      /* Its puzzle is NULL where the solve cannot be shown, */
    Error error;        /* and this says why. */
    const void *wanted; /* The reading of a record that is awaited. */
    Board board;
    Follower follower;
    Milliseconds time; /* Within the solve; below 0 during the pause before it. */
    bool playing;
    int pace; /* Percent of the real one. */
    Milliseconds resumed,
        resumed_time; /* When playing last began, on the clock and in the solve. */
} Playback;

/* A Handler: pauses with so many moves made. */
void playback_seek(void *self, int made);

/* Plays on from the present time. */
void playback_resume(Playback *playback);

/* Makes the moves that are due, and returns when the next is, or the clock changes. */
Milliseconds playback_advance(Playback *playback);

int playback_panel_rows(const Playback *playback);
void playback_draw_panel(Playback *playback, Canvas *canvas, Rect area);
