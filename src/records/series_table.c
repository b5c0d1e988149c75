#include "records/series_table.h"

#include "base/memory.h"

#include <stdlib.h>

static void append(SeriesTable *table, const Series *series)
{
    Series copy = {series->puzzle, series->source, copy_string(series->event ? series->event : ""),
                   copy_string(series->group ? series->group : "")};
    table->items = reserve(table->items, &table->capacity, table->count + 1, sizeof copy);
    table->items[table->count++] = copy;
}

size_t series_table_index(SeriesTable *table, const Series *series)
{
    /* Solves come in runs, so the search starts where the last one ended. */
    for (size_t tried = 0; tried < table->count; tried++) {
        if (series_equal(&table->items[table->latest], series))
            return table->latest;
        table->latest = table->latest + 1 < table->count ? table->latest + 1 : 0;
    }
    table->latest = table->count;
    append(table, series);
    return table->latest;
}

void series_table_free(SeriesTable *table)
{
    for (size_t i = 0; i < table->count; i++) {
        free((char *)table->items[i].event);
        free((char *)table->items[i].group);
    }
    free(table->items);
    *table = (SeriesTable){0};
}
