/* Bests and averages under the competition's rules, kept up one solve at a time. */
#pragma once

#include "base/text.h"
#include "game/times.h"

typedef enum {
    STATISTIC_SINGLE,
    STATISTIC_MO3,
    STATISTIC_AO5,
    STATISTIC_AO12,
    STATISTIC_AO50,
    STATISTIC_AO100,
    STATISTIC_COUNT
} Statistic;

enum { LONGEST_AVERAGE = 100 };

typedef struct {
    size_t solves, dnfs; /* Marked solves too. */
    size_t marked;       /* These are in no figure below. */
    Result mean;
    Result current[STATISTIC_COUNT], best[STATISTIC_COUNT];
    bool new_best[STATISTIC_COUNT]; /* Whether the latest solve set it. */
    Result beaten[STATISTIC_COUNT]; /* The best before the present one. */
} Figures;

/* The latest solves of one average, in hundredths and in order of speed. */
typedef struct {
    uint32_t sorted[LONGEST_AVERAGE];
    int64_t sum;
} Window;

typedef struct {
    Figures figures;

    /* The rest is private. */
    uint32_t latest[LONGEST_AVERAGE];
    Window windows[STATISTIC_COUNT];
    int64_t finished, sum;
} Tally;

/* "single", "mo3", "ao5". */
const char *statistic_name(Statistic statistic);

Tally tally_empty(void);
void tally_add(Tally *tally, Result result, bool marked);

/* Adds "New best single and ao5", or nothing where the latest solve set none. */
void figures_announce(const Figures *figures, Text *text);
