/* Pruning tables: the fewest moves from every pair of two coordinates' values to a goal. */
#pragma once

#include "search/move_table.h"

enum { UNREACHED = UINT8_MAX, UNREACHED_MOD3 = 3, LARGEST_NIBBLE = 15 };

typedef struct {
    uint32_t row, column;
} PruningEntry;

/* Both coordinates have move tables of the same moves. With `column_symmetries`, the rows are
 * SymmetryClasses, `rows` is their `moves`, and a position's entry is its class and its column as
 * seen through the symmetry that reduced it. It is quickest with some thousands of columns. */
typedef struct {
    const MoveTable *rows, *columns;
    const MoveTable *column_symmetries; /* Or NULL. */
    const PruningEntry *goals;
    int goal_count;
} PruningSpace;

/* The distance of each entry, at `row * columns->size + column`, or UNREACHED. Found on all
 * processors. Release it with free(). */
uint8_t *distances_create(const PruningSpace *space);

/* Keeps two distances in a byte; any beyond 15 becomes 15. */
void distances_store_nibbles(const uint8_t *distances, size_t count, uint8_t *nibbles);

static inline int nibble_at(const uint8_t *nibbles, size_t index)
{
    return nibbles[index / 2] >> (index % 2 * 4) & LARGEST_NIBBLE;
}

/* Keeps four distances in a byte, each modulo 3 or UNREACHED_MOD3. A move changes a distance by
 * one at most, so that is enough to tell whether a neighbour is nearer. */
void distances_store_mod3(const uint8_t *distances, size_t count, uint8_t *distances_mod3);

static inline int mod3_at(const uint8_t *distances_mod3, size_t index)
{
    return distances_mod3[index / 4] >> (index % 4 * 2) & 3;
}
