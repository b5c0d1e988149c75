/* The daily race, which is reached from the Daily tab. */
#pragma once

#include "ui/app.h"

extern const Screen race_screen;

typedef struct {
    Day day;
    const char *ghost; /* Or NULL. A ghost's text, which brings its own day. */
} RaceRequest;

/* For another screen's `event`: opens the race where a ghost is pasted, and says whether it did. */
bool race_screen_take_paste(App *app, const Event *event);
