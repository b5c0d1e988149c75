/* Builds the pruning table of the large table's bigger sizes: see large_table.h. */
#pragma once

#include "puzzles/cube/three/large_table.h"

/* What turns and symmetries do to one coordinate of the edges. */
typedef struct {
    MoveTable moves, symmetries;
} EdgeTables;

/* A column is `placement * OUTER_FLIPS + flips`. Both coordinates begin with the slots of the
 * middle edges, since what a turn does to the rest depends on those. */
typedef struct {
    const MoveTable *rows;        /* As in a PruningSpace. */
    const EdgeTables *placements; /* The slots, and the order of the edges in them. */
    const EdgeTables *flips;      /* The slots, and the flips of the other edges. */
    uint64_t goal;                /* The index of its entry. */
} BitmapSpace;

/* Sets the bit of each entry within the shape's depth of the goal. False where abandoned. */
bool bitmap_build(const LargeEntries *entries, const BitmapSpace *space, int jobs,
                  BuildProgress progress);
