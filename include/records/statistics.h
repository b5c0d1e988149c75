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
    ResultUnit unit;
    size_t solves, dnfs;    /* Unranked solves too. */
    size_t unranked;        /* These are in no figure below. */
    int64_t finished, sum;  /* Of those that are not DNF, */
    double squares;         /* as is this sum of squares. */
    Result mean, deviation; /* The standard deviation is that of a sample. */
    Result current[STATISTIC_COUNT], best[STATISTIC_COUNT];
    bool new_best[STATISTIC_COUNT];  /* Whether the latest solve set it. */
    Result beaten[STATISTIC_COUNT];  /* The best before the present one. */
    size_t best_at[STATISTIC_COUNT]; /* The solve that ended it, from 1; 0 where there is none. */
} Figures;

typedef struct {
    Figures figures; /* Without the mean, the deviation and the current ones. */
    /* A ring of results. Each is stored twice, so that the last n always lie side by side. */
    uint32_t latest[2 * LONGEST_AVERAGE];
    int64_t floors[STATISTIC_COUNT]; /* A lower bound on the sum of each current average. */
    size_t ranked;                   /* That have gone into the ring. */
} Tally;

/* "single", "mo3", "ao5". */
const char *statistic_name(Statistic statistic);

/* The solves that it takes. */
size_t statistic_size(Statistic statistic);

Tally tally_empty(ResultUnit unit);
void tally_add(Tally *tally, Result result, bool ranked);

/* Before any ranked solve is added: gives an earlier result, for the first averages to start with.
 * It counts toward nothing else. */
void tally_lead_in(Tally *tally, Result result);

Figures tally_figures(const Tally *tally);

/* The average that ends with the latest solve. */
Result tally_average(const Tally *tally, Statistic statistic);

/* What the next solve can make of an average. Each is RESULT_NONE where there is no such figure. */
typedef struct {
    Result best_possible, worst_possible;
    Result needed; /* The slowest solve that gives a new best; RESULT_DNF where even a DNF does. */
} Outlook;

Outlook tally_outlook(const Tally *tally, Statistic statistic, Result best);

/* The mean of results with this sum, rounded as the unit asks. */
Result rounded_mean(ResultUnit unit, int64_t sum, int64_t count);

/* Adds the counts and bests of the solves that come next. */
void figures_join(Figures *figures, const Figures *next);

/* The figures before any solve. */
Figures figures_empty(void);

/* Adds "New best single and ao5", or nothing where the latest solve set none. */
void figures_announce(const Figures *figures, Text *text);
