/* The 3x3's large table, which is built on request, in one of several sizes. Its first part is for
 * the two-phase search: a phase 2 filter one turn deeper than those built in. Its second part is
 * the filter of cores, for the optimal search. */
#pragma once

#include "puzzles/cube/three/cores.h"
#include "puzzles/cube/three/keys.h"
#include "puzzles/cube/three/three.h"

enum {
    LARGE_VERSION = 2, /* Changes whenever an entry comes to mean something else. */
    LARGE_PHASE_2_DEPTH = PHASE_2_DEPTH + 1,
    LARGE_FINISH_WORDS = 1200000,
};

/* The two parts lie in this order in one block, which can be saved and mapped as it is. Searches
 * are quickest where it starts on a cache line. */
typedef struct {
    uint64_t *finish_words;
    CoreFilter cores;
} LargeEntries;

typedef enum { LARGE_FINISH, LARGE_CORES, LARGE_PARTS } LargePart;

struct LargeTable {
    /* The entries, once the part has been checked, or NULL where it is damaged. A search asks, from
     * any thread, only when it has a use for the part. */
    const LargeEntries *(*entries)(void *context, LargePart part);
    void *context;
    CoreShape shape;
};

/* The size of the block. */
uint64_t large_bytes(CoreShape shape);
LargeEntries large_entries_at(void *block, CoreShape shape);

/* `report` is told the share of the work that is done, from 0 to 1. It returns false to abandon the
 * work. */
typedef struct {
    bool (*report)(void *context, double done);
    void *context;
} BuildProgress;

/* Fills a zeroed block. Progress is reported on the caller's thread. False where abandoned. */
bool large_entries_build(const LargeEntries *entries, int jobs, BuildProgress progress);
