#include "base/memory.h"
#include "puzzles/cube/four/tables.h"
#include "search/generator.h"

#include <stdlib.h>

void *generate_tables(size_t *size)
{
    *size = sizeof(FourTables);
    FourTables *tables = allocate(1, *size);
    Puzzle *puzzle = puzzle_of_geometry(cube_geometry, 4);
    four_fill_model(puzzle, tables);
    four_fill_centres(puzzle, tables);
    four_fill_pairing(puzzle, tables);
    free(puzzle);
    return tables;
}
