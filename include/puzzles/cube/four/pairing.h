/* A pruning table for pairing a 4x4's wings in phase 3.
 *
 * By then each edge has one wing in a "high" slot and one in a "low" slot. It does not matter where
 * the finished pairs lie, so a position is just which low slot holds each high wing's partner:
 * 12!/2 pairings. That is too many to keep, so an entry stands for all pairings that agree in their
 * first few slots, under 8 symmetries, and holds the least of their distances. */
#pragma once

#include "search/pruning_table.h"

enum {
    WING_PAIRS = 12,
    PAIRING_SYMMETRIES = 8,
    /* The first slots are those of the middle slice, which the symmetries keep among themselves.
     * They choose the symmetry and the class; the next ones choose the entry within it. */
    CLASS_SLOTS = 4,
    ENTRY_SLOTS = 4,
    PAIRING_CLASSES = 1538,
    CLASS_ENTRIES = 8 * 7 * 6 * 5,
    /* Anything further is kept as one more than this. */
    FURTHEST_PAIRING = 9,
};

/* For each high slot, which low slot its wing's partner is in, from 0. */
typedef struct {
    uint8_t partner[WING_PAIRS];
} Pairing;

/* A move or a symmetry: the slot that each high wing comes from, and where each low one goes. */
typedef struct {
    uint8_t high_source[WING_PAIRS], low_landing[WING_PAIRS];
} Relabelling;

/* A move followed by each symmetry, the identity first. */
typedef struct {
    Relabelling through[PAIRING_SYMMETRIES];
} PairingViews;

typedef struct {
    uint16_t reduced[1 << 4 * CLASS_SLOTS]; /* class * PAIRING_SYMMETRIES + symmetry */
    /* A nibble for each low slot: how many lower ones the class leaves free. */
    uint64_t free_below[PAIRING_CLASSES];
    uint8_t distances[PAIRING_CLASSES * CLASS_ENTRIES / 2];
} PairingTables;

static inline uint8_t partner_after(const Pairing *pairing, const Relabelling *change, int slot)
{
    return change->low_landing[pairing->partner[change->high_source[slot]]];
}

static inline Pairing pairing_after(const Pairing *pairing, const Relabelling *change)
{
    Pairing after;
#pragma GCC unroll 12
    for (int slot = 0; slot < WING_PAIRS; slot++)
        after.partner[slot] = partner_after(pairing, change, slot);
    return after;
}

static inline Pairing pairing_inverse(const Pairing *pairing)
{
    Pairing inverse;
#pragma GCC unroll 12
    for (int slot = 0; slot < WING_PAIRS; slot++)
        inverse.partner[pairing->partner[slot]] = (uint8_t)slot;
    return inverse;
}

/* The first slots of the changed pairing, a nibble each. */
static inline uint32_t pairing_key(const Pairing *pairing, const Relabelling *change)
{
    uint32_t key = 0;
#pragma GCC unroll 4
    for (int slot = 0; slot < CLASS_SLOTS; slot++)
        key = key << 4 | partner_after(pairing, change, slot);
    return key;
}

/* Numbers a pairing by its class and by `slots` more of its slots, as seen through a symmetry that
 * makes it the class's representative. Only those slots are ever worked out. */
static inline uint32_t pairing_rank(const PairingTables *tables, const Pairing *pairing,
                                    const PairingViews *views, uint32_t reduced, int slots)
{
    const uint64_t each_higher_slot = 0x111111111110;
    const Relabelling *view = &views->through[reduced % PAIRING_SYMMETRIES];
    uint32_t rank = reduced / PAIRING_SYMMETRIES;
    uint64_t free_below = tables->free_below[rank];
#pragma GCC unroll 8
    for (int slot = CLASS_SLOTS; slot < CLASS_SLOTS + slots; slot++) {
        int shift = 4 * partner_after(pairing, view, slot);
        rank = rank * (WING_PAIRS - slot) + (uint32_t)(free_below >> shift & 15);
        free_below -= each_higher_slot << shift;
    }
    return rank;
}

static inline uint32_t pairing_reduced(const PairingTables *tables, const Pairing *pairing,
                                       const PairingViews *views)
{
    return tables->reduced[pairing_key(pairing, &views->through[0])];
}
