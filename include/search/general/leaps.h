/* The keys at the ends of all short sequences from a position, found without making any move.
 * Nearly all of the positions that a search meets are seen only in this way. */
#pragma once

#include "search/general/tracker.h"

enum { LONGEST_LEAP = 8, MOST_LEAPS = 640, HIGHEST_COST = 4 };

typedef struct {
    uint8_t moves[LONGEST_LEAP];
    uint8_t count, cost;
} Leap;

/* Every sequence that ends before, or with, the move that brings its cost up to `length`. */
typedef struct {
    int length;
    Leap items[MOST_LEAPS];
    /* By the family of the first move: where those of each cost begin, and then where they end. */
    uint16_t starts[MAX_FAMILIES][LONGEST_LEAP + HIGHEST_COST + 1];
    KeyTable table;
} Leaps;

/* NULL where a table for even two moves would be too large. */
Leaps *leaps_create(const Tracker *tracker, const MoveSet *set);
void leaps_free(Leaps *leaps);

/* Finds the keys of the leaps from `first` up to `end`. Each is put at its leap's number in `keys`.
 */
static inline void leaps_look(const Leaps *leaps, const Tracker *tracker, const Token *tokens,
                              int first, int end, ShortKeys *keys)
{
    key_table_sum(&leaps->table, tokens, tracker->size, first / LANES, (end + LANES - 1) / LANES,
                  keys);
}
