/* The state of the replay screen, and the panel that describes it. */
#pragma once

#include "modes/replay/replay.h"
#include "ui/widgets/playback.h"

typedef struct {
    App *app;
    const Screen *back;
    Replay replay;      /* Its puzzle is NULL where the solve cannot be shown, */
    Error error;        /* and this says why. */
    const void *wanted; /* The reading of a record that is awaited. */
    Playback playback;
} Replaying;

/* A Handler: pauses with so many moves made. */
void replaying_seek(void *self, int made);

int replaying_panel_rows(const Replaying *replaying);
void replaying_draw_panel(Replaying *replaying, Canvas *canvas, Rect area);
