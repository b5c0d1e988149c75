/* Four small numbers in 16 bits, as in a CHOSEN_FOUR and in each half of a PAIRING. */
#pragma once

#include <stdbool.h>

enum { HALF_BITS = 16, HALF_VALUES = 1 << HALF_BITS, ORDERS_OF_FOUR = 24 };

/* A bit for each of the numbers. */
static inline unsigned nibbles_set(unsigned half)
{
    return 1U << (half & 15) | 1U << (half >> 4 & 15) | 1U << (half >> 8 & 15) | 1U << (half >> 12);
}

static inline bool nibbles_differ_below(unsigned half, int limit)
{
    return nibbles_set(half) < 1U << limit && __builtin_popcount(nibbles_set(half)) == 4;
}

/* Their order by size, from 0 to 23. Swapping the last two changes only its lowest bit. */
static inline unsigned nibbles_order(unsigned half)
{
    unsigned order = 0;
    for (int i = 0; i < 4; i++) {
        order *= (unsigned)(4 - i);
        for (int j = i + 1; j < 4; j++)
            order += (half >> 4 * j & 15) < (half >> 4 * i & 15);
    }
    return order;
}
