#include "base/memory.h"
#include "base/parallel.h"
#include "puzzles/cube/big/tables.h"
#include "puzzles/cube/geometry.h"
#include "search/generator.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Puzzle *seven;
    CostTable *tables[TABLE_COUNT];
    size_t sizes[TABLE_COUNT];
} Work;

static void create_table(void *context, size_t name, int worker)
{
    (void)worker;
    Work *work = context;
    if (name != NO_TABLE)
        work->tables[name] = cost_table_create(work->seven, &cost_spaces[name], &work->sizes[name]);
}

void *generate_tables(size_t *size)
{
    Work work = {.seven = puzzle_of_geometry(cube_geometry, LARGEST_CUBE)};
    parallel_for(parallel_processors(), TABLE_COUNT, create_table, &work);
    *size = sizeof(BigTables);
    for (int name = 0; name < TABLE_COUNT; name++)
        *size += work.sizes[name];
    BigTables *tables = allocate(1, *size);
    uint32_t start = 0;
    for (int name = NO_TABLE + 1; name < TABLE_COUNT; name++) {
        tables->starts[name] = start;
        memcpy(tables->bytes + start, work.tables[name], work.sizes[name]);
        start += (uint32_t)work.sizes[name];
        free(work.tables[name]);
    }
    free(work.seven);
    return tables;
}
