/* Numbers two CHOSEN_FOUR words together. It does not matter which of the four edges is which, nor
 * whether the whole cube is given a half turn, so their 141 million values need 1.6 million
 * entries.
 */
#pragma once

#include "puzzles/cube/big/feature.h"

typedef struct FourPairs FourPairs;

/* Gives the number of entries too. Release it with free(). */
FourPairs *four_pairs_create(const Puzzle *seven, uint32_t *size);

void four_pairs_index(const FourPairs *pairs, const uint32_t *first, const uint32_t *second,
                      int count, uint32_t *indices);

/* A word after a half turn of the cube. Where that leaves the first word's four places the same,
 * the two positions have different entries, and a table must fill both. */
uint32_t four_pairs_rotate(const FourPairs *pairs, uint32_t word, int axis);
