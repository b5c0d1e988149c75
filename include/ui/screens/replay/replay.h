/* The screen that plays a recorded solve back. */
#pragma once

#include "records/record.h"
#include "ui/screen.h"

extern const Screen replay_screen;

typedef struct {
    const Record *record; /* It is copied. */
    const Screen *back;   /* Where Esc leads; NULL for the records. */
} ReplayRequest;

bool replay_can_show(const Series *series);

/* Shows the solve here, or else its scrambles on a page where it cannot be replayed. */
void replay_show(App *app, ReplayRequest request);
