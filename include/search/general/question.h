/* What is asked of the general search, apart from the position. */
#pragma once

#include "notation/metric.h"
#include "search/general/goal.h"

enum { EVERY_SHORTEST = 0, MAX_SOLUTIONS = 100000 };

typedef struct {
    Goal goal;
    Alg families; /* The moves to use, from families_parse. Empty for the puzzle's usual ones. */
    Metric metric;
    int count;       /* Of solutions, or EVERY_SHORTEST. */
    bool any_colour; /* The puzzle may first be rotated. */
    bool any_auf;    /* A turn of U before and one after cost nothing. */
    bool niss;       /* Moves may be made on the inverse too. Not with `any_auf`. */
    size_t memory;   /* The most that pruning tables take, in bytes. */
} Question;
