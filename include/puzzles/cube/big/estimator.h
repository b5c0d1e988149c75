/* A phase made ready for one size: the features that its search follows, and their cost. */
#pragma once

#include "puzzles/cube/big/phases.h"

enum { MOST_FEATURES = 12 };

typedef struct {
    const Indexing *indexing; /* NULL where neighbours are counted. */
    const uint8_t *levels;
    uint32_t costs[COST_LEVELS];
    int features[MOST_PARTS];
} ReadyTerm;

typedef struct {
    MoveList list;
    int choice_count;
    uint16_t choices[1 << (EDGES - 1)];
    int feature_count, term_count;
    FeatureReader readers[MOST_FEATURES];
    FeatureMoves *moves[MOST_FEATURES];
    ReadyTerm terms[2 * MOST_TERMS];
    Indexing indexings[TABLE_COUNT];
} Estimator;

/* Some positions, as `words[feature][position]`. */
typedef struct {
    int count;
    uint32_t words[MOST_FEATURES][MOST_MOVES];
    uint32_t indices[2 * MOST_TERMS][MOST_MOVES]; /* By term. */
    uint32_t costs[MOST_MOVES];
} Batch;

Estimator *estimator_create(const Puzzle *seven, const BigStage *stage, int size);
void estimator_free(Estimator *estimator);

/* The first fills in the indices and starts to fetch their entries from memory. The second fills in
 * the costs, and is quicker after some other work. */
void estimator_fetch(const Estimator *estimator, Batch *batch);
void estimator_cost(const Estimator *estimator, Batch *batch);
