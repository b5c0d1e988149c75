/* Pruning tables that grow with the job: for each distance up to some depth, a filter of the
 * positions that are at most that far from the goal. Searches on several threads can share them. */
#pragma once

#include "search/general/filter.h"
#include "search/general/leaps.h"
#include "search/general/target.h"
#include "search/search.h"

typedef struct Pruning Pruning;

/* The target must outlive it. It keeps within its question's memory. */
Pruning *pruning_create(const Target *target);
void pruning_free(Pruning *pruning);

/* For positions at one distance from the goal, the least effort of a shortest solution, without
 * regrips. Positions that share an entry get the lower figure, so it is never too high. */
typedef struct {
    uint8_t *least;
    uint32_t count;
} EffortTable;

static inline uint8_t *effort_entry(const EffortTable *table, ShortKey key)
{
    return &table->least[(uint64_t)key * table->count >> 32];
}

typedef struct {
    const Filter *within; /* By distance. They never change. */
    int depth;
    const Leaps *leaps;         /* NULL until there is enough work to pay for them. */
    const EffortTable *efforts; /* By distance, from 1 to `effort_depth`. */
    int effort_depth;
} Filters;

/* Those that there are so far. */
Filters pruning_filters(Pruning *pruning);

/* Adds as many filters as pay for themselves. `work[depth]`, for each depth up to `length`, is the
 * number of positions that the coming search would look at with filters that deep. */
Filters pruning_prepare(Pruning *pruning, const double *work, int length,
                        const SearchControl *control);
