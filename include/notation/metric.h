/* The ways in which cubers count moves. A rotation counts in none of them. */
#pragma once

#include "notation/alg.h"

typedef enum {
    METRIC_HTM, /* Half turns: a face or outer block is one move, by any amount; a slice is two. */
    METRIC_STM, /* Slice turns: a slice is one move too. */
    METRIC_QTM, /* Quarter turns: as HTM, but each step counts, so R2 is two and M2 is four. */
    METRICS
} Metric;

/* "htm" */
const char *metric_name(Metric metric);

int metric_move_length(const Puzzle *puzzle, Metric metric, Move move);
int metric_length(const Puzzle *puzzle, Metric metric, const Alg *alg);
