/* How one series stands, read from the records. */
#pragma once

#include "records/entry.h"
#include "records/statistics.h"
#include "records/store.h"

enum { RECENT_SOLVES = 50 };

typedef struct {
    RecordId id;
    Milliseconds time;
    Penalty penalty;
} RecentSolve;

/* Its best time is `figures.best[STATISTIC_SINGLE]`. The new bests are those of the solve that was
 * kept last, even where a wrong clock has dated it before others. */
typedef struct {
    Figures figures;
    RecentSolve recent[RECENT_SOLVES]; /* The latest first. */
    int recent_count;
} Standing;

/* Takes time in proportion to the file. On failure the standing is an empty one. */
bool records_standing(const Store *store, const Series *series, Standing *standing, Error *error);
