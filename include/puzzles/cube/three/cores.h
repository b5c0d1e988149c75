/* A filter of the cores of short solutions. A core is what is left of a solution without its first
 * and last axial move. Given a Remainder's fingerprint, the filter says whether its core may
 * have at most some number of turns. Like any Bloom filter, it may wrongly say yes but never
 * wrongly says no.
 *
 * A fingerprint has a numbered series of tests. Each checks two bits of one word, and all the words
 * are in one cache line. The longest cores, which are nearly all of them, set the bits of test 0
 * only. A shorter core sets those of three more tests for each turn that it is shorter. So one read
 * from memory answers for every length. */
#pragma once

#include "puzzles/cube/three/filter.h"

#include <stddef.h>

/* Each end has a turn or two, so a core is at least this much shorter than its solution. */
enum { END_TURNS = 2 };

enum { WORDS_IN_A_LINE = 8, TESTS_A_TURN = 3 };

typedef struct {
    uint32_t word_count; /* A multiple of WORDS_IN_A_LINE. */
    int reach;           /* The number of turns in its longest cores: 6 or more. */
} CoreShape;

typedef struct {
    CoreShape shape;
    uint64_t *words;
} CoreFilter;

/* How many tests a core of so many turns passes for certain. */
static inline int core_tests(CoreShape shape, int turns)
{
    return 1 + TESTS_A_TURN * (shape.reach - turns);
}

static inline uint64_t *core_word(CoreFilter filter, uint64_t hash, int test)
{
    uint32_t first = filter_word((Filter){0, filter.shape.word_count}, hash);
    return filter.words + (first ^ (uint32_t)test % WORDS_IN_A_LINE);
}

static inline uint64_t core_bits(uint64_t hash, int test)
{
    uint64_t mixed = hash * (GOLDEN_RATIO * (uint64_t)(2 * test + 1));
    return 1ULL << (mixed >> 58) | 1ULL << (mixed >> 52 & 63);
}

static inline bool core_passes(CoreFilter filter, uint64_t hash, int test)
{
    return (core_bits(hash, test) & ~*core_word(filter, hash, test)) == 0;
}

/* Replaces each fingerprint with its hash, and prefetches its cache line. */
static inline void core_prefetch(CoreFilter filter, uint64_t *fingerprints, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fingerprints[i] = key_hash(fingerprints[i]);
        __builtin_prefetch(core_word(filter, fingerprints[i], 0));
    }
}
