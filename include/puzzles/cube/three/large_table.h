/* The 3x3's large table, in two parts. For the two-phase search it has the finish's filter for one
 * turn more than is built in. For the exhaustive search it has how many turns it takes to untwist
 * the corners and bring each to its own layer, bring the middle layer's edges to theirs, and unflip
 * the other eight: a choice of coordinates that is Tomas Rokicki's, from nxopt. */
#pragma once

#include "puzzles/cube/three/keys.h"
#include "puzzles/cube/three/three.h"

enum {
    LARGE_VERSION = 1, /* Changes whenever an entry comes to mean something else. */
    LARGE_FINISH_REACH = FINISH_REACH + 1,
    LARGE_FINISH_WORDS = 1200000,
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
    uint64_t finish_words[LARGE_FINISH_WORDS];
    /* The part for the exhaustive search is all the rest. */
    uint8_t shortfalls[LARGE_ROWS * (LARGE_COLUMNS / ENTRIES_IN_A_BYTE)];
    uint32_t corners_reduced[TWISTS * CORNER_CHOICES]; /* As in SymmetryClasses. */
    uint16_t edge_choice[1 << EDGES];                  /* By the slots of the middle edges, */
    uint8_t corner_choice[1 << CORNERS];               /* and of the bottom corners. */
} LargeEntries;

typedef enum { LARGE_FINISH, LARGE_DISTANCES, LARGE_PARTS } LargePart;

struct LargeTable {
    /* The entries, once the part has been checked, or NULL where it is damaged. A search asks, from
     * any thread, only when it has a use for the part. */
    const LargeEntries *(*entries)(void *context, LargePart part);
    void *context;
};

/* Fills zeroed entries. `progress` gets the share that is done, from 0 to 1, on the caller's
 * thread, and abandons the work by returning false; so then does this. */
bool large_entries_fill(LargeEntries *entries, int jobs,
                        bool (*progress)(void *context, double done), void *context);

/* An index into `corners_reduced`. */
static inline uint32_t large_corners(const LargeEntries *entries, const Cube *cube)
{
    return cube_twists(cube) * CORNER_CHOICES +
           entries->corner_choice[cube_corner_bits(*cube, BOTTOM_BIT)];
}

static inline uint32_t large_index(const LargeEntries *entries, Cube cube, uint32_t reduced)
{
    Cube seen = cube_glimpsed_from(cube, &three_tables.symmetries[reduced % SYMMETRIES]);
    uint32_t middle = cube_edge_bits(seen, MIDDLE_BIT) & EDGE_SLOTS;
    return reduced / SYMMETRIES * LARGE_COLUMNS + entries->edge_choice[middle] * OUTER_FLIPS +
           picked_bits(cube_edge_bits(seen, TWIST_BIT), middle ^ EDGE_SLOTS);
}

static inline int large_shortfall(const LargeEntries *entries, uint32_t index)
{
    return entries->shortfalls[index / ENTRIES_IN_A_BYTE] >> index % ENTRIES_IN_A_BYTE * 2 & 3;
}
