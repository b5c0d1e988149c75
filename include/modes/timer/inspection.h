/* The competition's rule for looking at a puzzle before the clock starts. */
#pragma once

#include "base/date.h"
#include "records/penalty.h"

enum {
    INSPECTION_FIRST_CALL = 8000, /* When a judge calls out the time that has gone. */
    INSPECTION_SECOND_CALL = 12000,
    INSPECTION_ALLOWED = 15000,
    INSPECTION_LIMIT = 17000,
};

typedef struct {
    char text[4];
} Countdown;

/* What a solve earns by starting after so much inspection: +2 from 15 s, DNF from 17 s. */
Penalty inspection_penalty(Milliseconds inspected);

/* "15" down to "1", then "+2", then "DNF". It changes on each whole second. */
Countdown inspection_countdown(Milliseconds inspected);
