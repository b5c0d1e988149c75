#include "base/memory.h"
#include "puzzles/cube/three/build_tables.h"
#include "search/generator.h"

void *generate_tables(size_t *size)
{
    *size = sizeof(ThreeTables);
    ThreeTables *tables = allocate(1, *size);
    three_tables_fill(tables);
    return tables;
}
