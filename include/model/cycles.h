/* The cycles in which some moves carry stickers, and the order: how many repeats of those moves
 * bring every colour back. */
#pragma once

#include "model/state.h"

typedef struct {
    PlaceId start;
    int length;
    int period; /* Repeats until its colours are back: the length, or a divisor of it. */
} Cycle;

typedef struct {
    Cycle cycles[MAX_PLACES / 2]; /* Stickers that stay put are left out. */
    int count;
    uint64_t order; /* The least common multiple of the periods. */
} Cycles;

Cycles cycles_of(const Puzzle *puzzle, const Permutation *permutation);
