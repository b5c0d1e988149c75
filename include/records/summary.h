/* The figures of a view that take a pass over its solves, and so are worked out only when asked
 * for. A screen does that in the background. */
#pragma once

#include "records/long_average.h"
#include "records/phases.h"
#include "records/record_view.h"

/* What the user's clock read at a moment, counted as UTC. */
typedef Milliseconds LocalTime(Milliseconds moment);

/* A day as day_parse reads it, or "today" or "yesterday". */
bool local_day_parse(const char *string, Day today, Day *day, Error *error);

/* The moment at which the user's day began. */
Milliseconds local_day_start(Day day, LocalTime *local);

LongAverage summary_average(const RecordView *view, size_t size);

typedef struct {
    int count; /* As in the latest solve that has splits; 0 where there is none. */
    Figures figures[MAX_PHASES];
} PhaseFigures;

/* Of the solves with that many phases among the latest `most`. It reads them from the file. A DNF
 * is one in every phase. */
bool summary_phases(const RecordView *view, size_t most, PhaseFigures *phases, Error *error);

/* A single or an average that was the best so far. */
typedef struct {
    size_t place; /* Of the solve that ended it. */
    Statistic statistic;
    Result result;
} PastBest;

/* Oldest first, as an array to free(). */
PastBest *summary_bests(const RecordView *view, size_t *count);

typedef struct {
    Figures today, week; /* A week starts on Monday. */
    PhaseFigures phases;
} Summary;

bool summary_of(const RecordView *view, Milliseconds now, LocalTime *local, Summary *summary,
                Error *error);
