/* A pruning table that covers everything that is to be solved. Its distances are then exact, so a
 * shortest solution needs no search: from each entry, some move leads to one that is nearer. */
#pragma once

#include "search/pruning_table.h"

enum { LONGEST_WALK = 32 };

typedef struct {
    int move_count;
    uint32_t columns;
    const uint16_t *row_moves, *column_moves; /* From table_store. */
    const uint8_t *distances_mod3;            /* From distances_store_mod3. */
} ExactTable;

static inline PruningEntry exact_entry_after(const ExactTable *table, PruningEntry entry, int move)
{
    return (PruningEntry){table->row_moves[entry.row * table->move_count + move],
                          table->column_moves[entry.column * table->move_count + move]};
}

static inline int exact_mod3(const ExactTable *table, PruningEntry entry)
{
    return mod3_at(table->distances_mod3, entry.row * table->columns + entry.column);
}

/* Lists the numbers of the moves of a shortest way to the goal, which must be within reach, and
 * returns how many there are. Where several moves lead nearer, it takes the lowest. */
int exact_walk(const ExactTable *table, PruningEntry entry, uint8_t moves[LONGEST_WALK]);
