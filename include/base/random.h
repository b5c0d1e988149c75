/* A seeded generator (SplitMix64) that gives the same numbers on every machine. Past dailies and
 * every --seed depend on these exact sequences, so they never change. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

Random random_seeded(uint64_t seed);
uint64_t random_next(Random *random);

/* Uniform from 0 to `bound` - 1. */
uint32_t random_below(Random *random, uint32_t bound);

/* Puts the items in a uniformly random order. */
void random_shuffle(Random *random, uint8_t *items, int count);
