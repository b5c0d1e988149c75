/* A Bloom filter: a set of keys in two bytes or so each. It knows every key that was added, and
 * mistakes about one in a hundred of the others for one. */
#pragma once

#include "search/general/tracker.h"

typedef struct {
    uint64_t *words;
    uint32_t word_count;
} Filter;

/* It may take up to 2 MB more than was asked. False where the system has no room for it. Release
 * `words` with free(). */
bool filter_init(Filter *filter, size_t bytes);

/* A key's bits are all in one word, so that it costs one visit to memory. */
static inline uint64_t *filter_word(const Filter *filter, ShortKey key)
{
    return &filter->words[(uint64_t)key * filter->word_count >> 32];
}

/* The top 18 bits of this name the key's three bits in its word. */
static inline uint64_t filter_mixed(ShortKey key)
{
    return key * 0x9E3779B97F4A7C15;
}

static inline uint64_t filter_bits(ShortKey key)
{
    const uint64_t one = 1, mixed = filter_mixed(key);
    return one << (mixed >> 58) | one << (mixed >> 52 & 63) | one << (mixed >> 46 & 63);
}

static inline bool filter_may_have(const Filter *filter, ShortKey key)
{
    const uint64_t word = *filter_word(filter, key), mixed = filter_mixed(key);
    return word >> (mixed >> 58) & word >> (mixed >> 52 & 63) & word >> (mixed >> 46 & 63) & 1;
}

/* `shared` is for when other threads are adding too. */
void filter_add(const Filter *filter, const ShortKey *keys, size_t count, bool shared);
