/* Bests and averages under the competition's rules, kept up one solve at a time. */
#pragma once

#include "base/text.h"
#include "records/times.h"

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
    bool new_best[STATISTIC_COUNT];  /* Whether the latest solve set it. */
    Result beaten[STATISTIC_COUNT];  /* The best before the present one. */
    size_t best_at[STATISTIC_COUNT]; /* The solve that ended it, from 1; 0 where there is none. */
} Figures;

/* Its fields are private. */
typedef struct {
    Figures figures; /* Without the mean and the current ones. */
    uint32_t
        latest[2 * LONGEST_AVERAGE]; /* In hundredths. A ring, twice over so that none wraps. */
    int64_t floors[STATISTIC_COUNT]; /* What the solves kept in each average add up to at least. */
    int64_t finished, sum;
} Tally;

/* "single", "mo3", "ao5". */
const char *statistic_name(Statistic statistic);

/* The solves that it takes. */
size_t statistic_size(Statistic statistic);

Tally tally_empty(void);
void tally_add(Tally *tally, Result result, bool marked);
Figures tally_figures(const Tally *tally);

/* Those of no solves. */
Figures figures_empty(void);

/* Adds "New best single and ao5", or nothing where the latest solve set none. */
void figures_announce(const Figures *figures, Text *text);
