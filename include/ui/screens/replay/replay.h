/* The screen that plays a recorded solve back. */
#pragma once

#include "records/record.h"
#include "ui/screen.h"

extern const Screen replay_screen;

typedef struct {
    const Record *record; /* It is copied. */
    const Screen *back;   /* Where Esc leads; NULL for the records. */
} ReplayRequest;
