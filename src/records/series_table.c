#include "records/series_table.h"

#include "base/memory.h"

#include <stdlib.h>

size_t series_table_index(SeriesTable *table, const Series *series)
{
    /* Solves come in runs, so the search starts where the last one ended. */
    for (size_t tried = 0; tried < table->count; tried++) {
        if (series_equal(&table->items[table->latest], series))
            return table->latest;
        table->latest = table->latest + 1 < table->count ? table->latest + 1 : 0;
    }
    table->items = reserve(table->items, &table->capacity, table->count + 1, sizeof *series);
    table->latest = table->count++;
    table->items[table->latest] = series_copy(series);
    return table->latest;
}

void series_table_free(SeriesTable *table)
{
    for (size_t i = 0; i < table->count; i++)
        series_free(&table->items[i]);
    free(table->items);
    *table = (SeriesTable){0};
}
