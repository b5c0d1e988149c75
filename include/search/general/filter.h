/* A Bloom filter: a set of keys in two bytes or so each. It knows every key that was added, and
 * mistakes about one in a hundred of the others for one. */
#pragma once

#include "search/general/tracker.h"

enum { FILTER_MASKS = 1024 };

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

/* Each has a few bits set at random. Looking them up is quicker than hashing a key to them. */
extern uint64_t filter_masks[FILTER_MASKS];

static inline uint64_t filter_bits(ShortKey key)
{
    return filter_masks[key % FILTER_MASKS];
}

static inline bool filter_may_have(const Filter *filter, ShortKey key)
{
    return (filter_bits(key) & ~*filter_word(filter, key)) == 0;
}

/* `shared` is for when other threads are adding too. */
void filter_add(const Filter *filter, const ShortKey *keys, size_t count, bool shared);
