/* The 3x3's large table, which is built on request, in one of several sizes.
 *
 * Its first part is for the two-phase search: a phase 2 filter one turn deeper than those built in.
 * Its second part is a pruning table for the optimal search. That measures the distance to a goal
 * in which the corners are untwisted and in their own layers, the middle layer's edges are in
 * theirs, and the other edges are unflipped. The coordinates are Tomas Rokicki's, from nxopt. A row
 * is a symmetry class of the corners, and a column describes the edges.
 *
 * The smallest size keeps a distance in two bits. The others also want the middle edges in order,
 * and are bitmaps: one bit says whether the goal is within `bitmap_depth` turns. A deep search
 * spends nearly all its time on that one question, so twice the entries beat a second bit. */
#pragma once

#include "puzzles/cube/three/keys.h"
#include "puzzles/cube/three/three.h"

enum {
    LARGE_VERSION = 1, /* Changes whenever an entry comes to mean something else. */
    LARGE_PHASE_2_DEPTH = PHASE_2_DEPTH + 1,
    LARGE_FINISH_WORDS = 1200000,
    CORNER_CHOICES = 70,
    EDGE_CHOICES = 495,
    OUTER_FLIPS = 256,
    LARGE_ROWS = 9930,
    LARGE_COLUMNS = EDGE_CHOICES * OUTER_FLIPS, /* For each order of the middle edges. */
    ENTRIES_IN_A_BYTE = 4,
    /* A two-bit entry is this minus its distance, kept within 0 to 3. The built-in filters take
     * over at smaller distances. */
    LARGE_HORIZON = 11,
    LARGEST_SHORTFALL = 3,
};

typedef struct {
    /* How many orders of the middle edges are told apart: 1, 2, 6 or all 24. */
    uint32_t middle_orders;
    int bitmap_depth; /* 0 for the table of two-bit entries. */
} LargeShape;

/* What turns a cube into a row and a column. */
typedef struct {
    uint32_t corners_reduced[TWISTS * CORNER_CHOICES]; /* As in SymmetryClasses. */
    uint16_t edge_choice[1 << EDGES];                  /* By the slots of the middle edges. */
    uint8_t corner_choice[1 << CORNERS];               /* By the slots of the bottom corners. */
} LargeLookups;

/* The three pointers lead, in this order, into one block that can be saved and mapped as it is. */
typedef struct {
    LargeShape shape;
    uint64_t *finish_words;
    uint8_t *pruning;
    LargeLookups *lookups;
    /* By the lowest bit of each middle edge's home, and above those four, the next bit of each. */
    uint8_t middle_order[256];
} LargeEntries;

typedef enum { LARGE_FINISH, LARGE_DISTANCES, LARGE_PARTS } LargePart;

struct LargeTable {
    /* The entries, once the part has been checked, or NULL where it is damaged. A search asks, from
     * any thread, only when it has a use for the part. */
    const LargeEntries *(*entries)(void *context, LargePart part);
    void *context;
    LargeShape shape;
};

/* The size of the block. */
uint64_t large_bytes(LargeShape shape);
LargeEntries large_entries_at(void *block, LargeShape shape);

/* Gets the share of the work that is done, from 0 to 1. It abandons the work by returning false. */
typedef struct {
    bool (*report)(void *context, double done);
    void *context;
} BuildProgress;

/* Fills a zeroed block. Progress is reported on the caller's thread. False where abandoned. */
bool large_entries_build(const LargeEntries *entries, int jobs, BuildProgress progress);

static inline size_t large_row_bytes(LargeShape shape)
{
    return shape.bitmap_depth ? shape.middle_orders * LARGE_COLUMNS / 8
                              : LARGE_COLUMNS / ENTRIES_IN_A_BYTE;
}

/* An index into `corners_reduced`. */
static inline uint32_t large_corners(const LargeLookups *lookups, const Cube *cube)
{
    return cube_twists(cube) * CORNER_CHOICES +
           lookups->corner_choice[cube_corner_bits(*cube, BOTTOM_BIT)];
}

/* Where a cube's entry is, counted in entries. `middle_orders` is the shape's: it is passed apart
 * so that a constant 1 drops the work of reading the order. */
static inline uint64_t large_index(const LargeEntries *entries, uint32_t middle_orders, Cube cube,
                                   uint32_t reduced)
{
    Cube seen = cube_seen_without_twists(cube, &three_tables.symmetries[reduced % SYMMETRIES]);
    uint32_t middle = cube_edge_bits(seen, MIDDLE_BIT) & EDGE_SLOTS;
    uint32_t group = reduced / SYMMETRIES * EDGE_CHOICES + entries->lookups->edge_choice[middle];
    if (middle_orders > 1) {
        uint32_t homes = cube_edge_bits(seen, 0) | cube_edge_bits(seen, 1) << 16;
        group = group * middle_orders + entries->middle_order[picked_bits(homes, middle * 0x10001)];
    }
    return (uint64_t)group * OUTER_FLIPS +
           picked_bits(cube_edge_bits(seen, TWIST_BIT), middle ^ EDGE_SLOTS);
}

/* A two-bit entry: how far its distance falls short of LARGE_HORIZON. */
static inline int large_shortfall(const LargeEntries *entries, uint64_t index)
{
    return entries->pruning[index / ENTRIES_IN_A_BYTE] >> index % ENTRIES_IN_A_BYTE * 2 & 3;
}
