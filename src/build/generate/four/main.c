#include "build/generate/generator.h"
#include "puzzles/cube/four/tables.h"
#include "puzzles/list.h"

#include <stdlib.h>

static void fill(void *tables)
{
    Puzzle *puzzle = puzzle_create(PUZZLE_4X4);
    four_fill_model(puzzle, tables);
    four_fill_centres(puzzle, tables);
    four_fill_pairing(puzzle, tables);
    free(puzzle);
}

int main(int argument_count, char **arguments)
{
    return generator_run(argument_count, arguments, sizeof(FourTables), fill);
}
