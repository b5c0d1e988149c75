#include "puzzles/cube/geometry.h"
#include "puzzles/cube/two/numbering.h"
#include "search/generator.h"

void *generate_tables(size_t *size)
{
    return full_table_generate(cube_geometry, 2, two_numbering, size);
}
