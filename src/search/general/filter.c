#include "search/general/filter.h"

#include "base/random.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, LOOK_AHEAD = 32, BITS_A_KEY = 4 };

uint64_t filter_masks[FILTER_MASKS];

static void draw_masks(void)
{
    Random random = random_seeded(1);
    for (int i = 0; i < FILTER_MASKS; i++) {
        uint64_t places = random_next(&random);
        for (int bit = 0; bit < BITS_A_KEY; bit++, places /= 64)
            filter_masks[i] |= (uint64_t)1 << places % 64;
    }
}

/* Keys land all over the filter. On huge pages, finding the page takes far less of the time. */
bool filter_init(Filter *filter, size_t bytes)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, draw_masks);
    bool huge = bytes >= HUGE_PAGE / 2;
    size_t unit = huge ? HUGE_PAGE : sizeof *filter->words;
    bytes = (bytes / unit + 1) * unit;
    *filter = (Filter){aligned_alloc(unit, bytes), (uint32_t)(bytes / sizeof *filter->words)};
    if (!filter->words)
        return false;
#ifdef MADV_HUGEPAGE
    if (huge)
        madvise(filter->words, bytes, MADV_HUGEPAGE);
#endif
    memset(filter->words, 0, bytes);
    return true;
}

void filter_add(const Filter *filter, const ShortKey *keys, size_t count, bool shared)
{
    const Filter into = *filter;
    for (size_t i = 0; i < count && i < LOOK_AHEAD; i++)
        __builtin_prefetch(filter_word(&into, keys[i]), 1);
    for (size_t i = 0; i < count; i++) {
        if (i + LOOK_AHEAD < count)
            __builtin_prefetch(filter_word(&into, keys[i + LOOK_AHEAD]), 1);
        if (shared)
            __atomic_fetch_or(filter_word(&into, keys[i]), filter_bits(keys[i]), __ATOMIC_RELAXED);
        else
            *filter_word(&into, keys[i]) |= filter_bits(keys[i]);
    }
}
