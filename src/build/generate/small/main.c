#include "build/generate/generator.h"
#include "puzzles/list.h"
#include "search/distances.h"
#include "search/small.h"

#include <stdlib.h>

static void fill_puzzle(PuzzleKind kind, uint16_t *twists, uint16_t *orders, uint8_t *residues,
                        size_t positions)
{
    Puzzle *puzzle = puzzle_create(kind);
    SmallModel model = small_model(puzzle);
    uint8_t *distances = small_distances(&model, twists, orders);
    distances_store_residues(distances, positions, residues);
    free(distances);
    free(puzzle);
}

static void fill(void *bytes)
{
    SmallTables *tables = bytes;
    fill_puzzle(PUZZLE_2X2, tables->cube_twists, tables->cube_orders, tables->cube_residues,
                SMALL_CUBE_TWISTS * SMALL_CUBE_ORDERS);
    fill_puzzle(PUZZLE_PYRAMINX, tables->pyramid_twists, tables->pyramid_orders,
                tables->pyramid_residues, SMALL_PYRAMID_TWISTS * SMALL_PYRAMID_ORDERS);
}

int main(int argument_count, char **arguments)
{
    return generator_run(argument_count, arguments, sizeof(SmallTables), fill);
}
