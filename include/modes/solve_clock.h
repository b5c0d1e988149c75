/* The clock of one solve, with the competition's inspection before it. The game, the timer and the
 * drills all time with this. Moments are on the steady clock. */
#pragma once

#include "records/times.h"

/* Milliseconds of inspection. */
enum {
    INSPECTION_FIRST_CALL = 8000, /* When a judge calls out the time that has gone. */
    INSPECTION_SECOND_CALL = 12000,
    INSPECTION_ALLOWED = 15000, /* A start from here on costs two seconds, */
    INSPECTION_LIMIT = 17000,   /* and from here on it is a DNF. */
};

/* A zeroed SolveClock stands at zero. */
typedef struct {
    bool inspecting, running;
    Milliseconds since; /* When the inspection began, or when the running clock read zero. */
    Milliseconds time;  /* What it reads while it is not running. */
    Penalty penalty;    /* For a late start. */
} SolveClock;

/* Ends any inspection, and runs on from the time that it reads. */
void solve_clock_start(SolveClock *clock, Milliseconds now);
void solve_clock_stop(SolveClock *clock, Milliseconds now);
Milliseconds solve_clock_time(const SolveClock *clock, Milliseconds now);

typedef struct {
    TimeName name;
    Milliseconds changes_at; /* Or NEVER. */
} ClockFace;

/* What to show: the inspection's countdown, or else the time as `spell` writes it. A running time
 * is cut to tenths, or to seconds, so that no digit changes faster than it is redrawn. */
ClockFace solve_clock_face(const SolveClock *clock, Milliseconds now, bool whole_seconds,
                           TimeName (*spell)(Result));
