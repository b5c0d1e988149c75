/* The cost tables of the big cubes' phases. One that is made for the outer orbits also serves the
 * inner ones and its mirror image. */
#pragma once

#include "puzzles/cube/big/cost_table.h"

/* The slowest to make come first, so that the generator's threads finish together. */
typedef enum {
    NO_TABLE,
    BELT_WINGS,
    BELT_BOTH_WINGS,
    PAIR_T,
    PAIR_BOTH_WINGS,
    PAIR_WINGS,
    ORIENT_WINGS,
    SIDES_X,
    SIDES_T,
    AXES_X,
    AXES_T,
    ORIENT_MIDGES,
    ORIENT_XT,
    ORIENT_X,
    BELT_XT,
    BELT_X,
    PAIR_XT,
    PAIR_X,
    BLOCKS_TOP,
    BLOCKS_RIGHT,
    BLOCKS_FRONT,
    BLOCKS_TOP_T,
    BLOCKS_RIGHT_T,
    BLOCKS_FRONT_T,
    TABLE_COUNT
} TableName;

extern const CostSpace cost_spaces[TABLE_COUNT];

typedef struct {
    uint32_t starts[TABLE_COUNT];
    uint8_t bytes[];
} BigTables;

extern const BigTables big_tables;

static inline const CostTable *cost_table_named(TableName name)
{
    return (const void *)(big_tables.bytes + big_tables.starts[name]);
}
