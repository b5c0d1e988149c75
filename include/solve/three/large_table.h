/* The 3x3's large table: how many turns it takes to untwist the corners and bring each to its own
 * layer, bring the middle layer's edges to theirs, and unflip the other eight. The choice of
 * coordinates is Tomas Rokicki's, from nxopt. */
#pragma once

#include "solve/three.h"
#include "solve/three/tables.h"

enum {
    LARGE_VERSION = 1, /* Changes whenever an entry comes to mean something else. */
    CORNER_CHOICES = 70,
    EDGE_CHOICES = 495,
    OUTER_FLIPS = 256,
    LARGE_ROWS = 9930,
    LARGE_COLUMNS = EDGE_CHOICES * OUTER_FLIPS,
    ENTRIES_IN_A_BYTE = 4,
    /* An entry says by how many turns its distance falls short of this, up to 3. Nearly all of a
     * deep search is at those few distances, and the built-in filters take over below them. */
    LARGE_HORIZON = 11,
    LARGEST_SHORTFALL = 3,
};

/* It has no pointers, so it can be saved and mapped as it is. */
typedef struct {
    uint8_t shortfalls[LARGE_ROWS * (LARGE_COLUMNS / ENTRIES_IN_A_BYTE)];
    uint32_t corners_reduced[TWISTS * CORNER_CHOICES]; /* As in Classes. */
    uint16_t edge_choice[1 << EDGES];                  /* By the slots of the middle edges, */
    uint8_t corner_choice[1 << CORNERS];               /* and of the bottom corners. */
} LargeEntries;

struct LargeTable {
    /* Called, from any thread, only by a search so deep that it is worth some tens of milliseconds
     * to read and check the entries. NULL where they turn out to be damaged. */
    const LargeEntries *(*entries)(void *context);
    void *context;
};

/* Fills zeroed entries. `progress` gets the share that is done, from 0 to 1, on the caller's
 * thread, and abandons the work by returning false; so then does this. */
bool large_entries_fill(LargeEntries *entries, int jobs,
                        bool (*progress)(void *context, double done), void *context);

static inline uint32_t large_index(const LargeEntries *entries, Cube cube)
{
    uint32_t bottom = cube_bits(cube, BOTTOM_BIT) >> FIRST_CORNER & first_slots(CORNERS);
    uint32_t reduced = entries->corners_reduced[cube_twists(&three_tables, cube) * CORNER_CHOICES +
                                                entries->corner_choice[bottom]];
    Cube seen = cube_seen_from(cube, &three_tables.symmetries[reduced % SYMMETRIES]);
    uint32_t middle = cube_bits(seen, MIDDLE_BIT) & EDGE_SLOTS;
    return reduced / SYMMETRIES * LARGE_COLUMNS + entries->edge_choice[middle] * OUTER_FLIPS +
           picked_bits(cube_bits(seen, TWIST_BIT), middle ^ EDGE_SLOTS);
}

static inline int large_shortfall(const LargeEntries *entries, uint32_t index)
{
    return entries->shortfalls[index / ENTRIES_IN_A_BYTE] >> index % ENTRIES_IN_A_BYTE * 2 & 3;
}
