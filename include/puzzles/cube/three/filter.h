/* A Bloom filter that keeps a few flags under each key, in a few bits a flag. It may claim a flag
 * that it was never given, but never denies one that it was, so a search may drop whatever it
 * denies. All that it knows of a key is in one word, and asking costs one read from memory. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Odd, and its multiples are well spread. */
#define GOLDEN_RATIO 0x9e3779b97f4a7c15ULL

/* A stretch of an array of words that several filters share. */
typedef struct {
    uint32_t first_word, word_count;
} Filter;

static inline uint64_t key_hash(uint64_t key)
{
    key *= GOLDEN_RATIO;
    return (key ^ key >> 32) * GOLDEN_RATIO;
}

static inline uint32_t filter_word(Filter filter, uint64_t hash)
{
    return filter.first_word + (uint32_t)((hash >> 32) * filter.word_count >> 32);
}

static inline uint64_t rotated_right(uint64_t bits, uint64_t by)
{
    return bits >> (by & 63) | bits << (-by & 63);
}

/* The flags are written three times, at places in the word that the hash picks. */
static inline void filter_add(uint64_t *words, Filter filter, uint64_t hash, uint64_t flags)
{
    words[filter_word(filter, hash)] |= rotated_right(flags, -(hash >> 14)) |
                                        rotated_right(flags, -(hash >> 20)) |
                                        rotated_right(flags, -(hash >> 26));
}

/* The flags of a key, from its word. Bits that were never used as flags are noise. */
static inline uint32_t filter_flags(uint64_t word, uint64_t hash)
{
    return (uint32_t)(rotated_right(word, hash >> 14) & rotated_right(word, hash >> 20) &
                      rotated_right(word, hash >> 26));
}

/* Tests only the lowest flag, which is quicker. */
static inline bool filter_first_flag(uint64_t word, uint64_t hash)
{
    return word >> (hash >> 14 & 63) & word >> (hash >> 20 & 63) & word >> (hash >> 26 & 63) & 1;
}

static inline bool filter_claims(const uint64_t *words, Filter filter, uint64_t hash)
{
    return filter_first_flag(words[filter_word(filter, hash)], hash);
}
