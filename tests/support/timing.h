/* What the tests of the timer's screen share. */
#pragma once

#include "support/screen.h"
#include "ui/screens/timer/timer.h"

/* After so long, keys are no longer taken for a part of the slap that stopped the clock. */
enum { REST = 5000 };

/* A new stage on the 3x3's timer. The config may be NULL. */
Stage *open_timer(const char *config, const TimerRequest *request);

/* Adds a solve by typing its time. */
void type_time(Stage *stage, const char *time);

/* Solve `number` of the store, until the next call. Its number is 0 where there is no such one. */
const Record *kept_solve(const Stage *stage, size_t number);
