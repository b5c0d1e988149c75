/* A Bloom filter: a set of keys in a few bits each. It may claim a key that it was never given, but
 * never denies one that it was, so a search may drop whatever it denies. All of a key's bits are in
 * one word, and asking costs one read from memory. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A stretch of an array of words that several filters share. */
typedef struct {
    uint32_t first_word, word_count;
} Filter;

static inline uint64_t key_hash(uint64_t key)
{
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    key *= golden_ratio;
    return (key ^ key >> 32) * golden_ratio;
}

static inline uint32_t filter_word(Filter filter, uint64_t hash)
{
    return filter.first_word + (uint32_t)((hash >> 32) * filter.word_count >> 32);
}

/* The bits that stand for a key in its word. */
static inline uint64_t filter_bits(uint64_t hash)
{
    return 1ULL << (hash >> 14 & 63) | 1ULL << (hash >> 20 & 63) | 1ULL << (hash >> 26 & 63);
}

static inline bool filter_claims(const uint64_t *words, Filter filter, uint64_t hash)
{
    return (filter_bits(hash) & ~words[filter_word(filter, hash)]) == 0;
}
