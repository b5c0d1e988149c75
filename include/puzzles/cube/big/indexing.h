/* Turns the words of a few features into an index of a table. */
#pragma once

#include "puzzles/cube/big/four_pairs.h"

enum { MOST_PARTS = 3 };

/* Numbers a feature's words from 0, as the sum of a number for each half of the word. */
typedef struct {
    uint32_t size;
    int low_bits;
    bool folded; /* A sum of `size` or more counts down again, from `size` - 1. */
    uint16_t *low;
    uint32_t *high;
} Ranking;

typedef struct {
    int count;
    uint32_t size;
    Ranking rankings[MOST_PARTS];
    FourPairs *pairs; /* In place of the rankings, for two CHOSEN_FOUR. */
} Indexing;

/* For the words that the moves can make from solved. `features` has MOST_PARTS, some perhaps 0. */
Indexing indexing_create(const Puzzle *seven, const Feature *features, const MoveList *list);
void indexing_free(Indexing *indexing);

/* `words[part][n]` give `indices[n]`, for `count` positions. */
void indexing_apply(const Indexing *indexing, const uint32_t *const *words, int count,
                    uint32_t *indices);

/* The word of a solved cube. */
uint32_t solved_word(const FeatureReader *reader);
