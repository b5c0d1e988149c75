/* The parts of one solve, between the splits that were marked while it was timed. */
#pragma once

#include "records/record.h"

enum { MAX_PHASES = 16, MOST_TIMED_PHASES = 10 };

typedef struct {
    int count; /* 1 for a solve without splits. */
    Milliseconds lengths[MAX_PHASES];
} Phases;

/* A penalty belongs to no phase. Splits that are out of order are passed over. */
Phases record_phases(const Record *record);

/* Adds the text of a record's `splits`. */
void splits_format(const Milliseconds *splits, int count, Text *text);

typedef struct {
    char text[24];
} PhaseName;

/* "memo, solve", or "" where the event has no names for so many phases. */
const char *phase_names_of(const PuzzleEvent *event, int count);

/* "memo", "F2L", or else "phase 2". */
PhaseName phase_name(const Series *series, int phase, int count);

/* Adds "memo 45.20, solve 38.10", or nothing for a solve without splits. */
void phases_describe(const Record *record, ResultUnit unit, Text *text);
