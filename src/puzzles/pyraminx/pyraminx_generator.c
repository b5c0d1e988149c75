#include "puzzles/pyraminx/geometry.h"
#include "puzzles/pyraminx/numbering.h"
#include "search/generator.h"

void *generate_tables(size_t *size)
{
    return full_table_generate(pyramid_geometry, 3, pyraminx_numbering, size);
}
