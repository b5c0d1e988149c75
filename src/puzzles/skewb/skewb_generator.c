#include "puzzles/skewb/geometry.h"
#include "puzzles/skewb/numbering.h"
#include "search/generator.h"

void *generate_tables(size_t *size)
{
    return full_table_generate(skewb_geometry, SKEWB_SIZE, skewb_numbering, size);
}
