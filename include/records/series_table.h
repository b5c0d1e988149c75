/* The different series among some solves, numbered as they first appear. Zeroed, it is empty. */
#pragma once

#include "records/record.h"

typedef struct {
    Series *items; /* No string is NULL. */
    size_t count, capacity;
    size_t latest; /* The index that was last asked for. */
} SeriesTable;

/* Adds the series where it is new. */
size_t series_table_index(SeriesTable *table, const Series *series);
void series_table_free(SeriesTable *table);
