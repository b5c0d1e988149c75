#include "base/memory.h"
#include "search/blocks.h"
#include "search/full_table.h"
#include "search/pruning_table.h"

#include <stdlib.h>

uint32_t full_table_moving_slots(const CubieSet *set)
{
    uint32_t moving = 0;
    for (int turn = 0; turn < deep_turn_count(set->puzzle); turn++)
        moving |= cubie_set_mask(set, deep_turn(set->puzzle, turn));
    return moving;
}

static MoveTable move_table(const Puzzle *puzzle, const Aspect *aspect)
{
    Move moves[MAX_AXES * MAX_STEPS];
    for (int turn = 0; turn < deep_turn_count(puzzle); turn++)
        moves[turn] = deep_turn(puzzle, turn);
    return table_of_moves(&aspect->pieces, &aspect->coordinate, moves, deep_turn_count(puzzle));
}

void *full_table_generate(Geometry *geometry, int puzzle_size,
                          Numbering (*numbering)(const Puzzle *puzzle), size_t *size)
{
    Puzzle *puzzle = puzzle_of_geometry(geometry, puzzle_size);
    Numbering aspects = numbering(puzzle);
    MoveTable major = move_table(puzzle, &aspects.major),
              minor = move_table(puzzle, &aspects.minor);
    MoveTable rows = table_of_pair(&major, &minor), columns = move_table(puzzle, &aspects.column);
    size_t row_entries = (size_t)rows.size * rows.width;
    size_t entries = row_entries + (size_t)columns.size * columns.width;
    size_t positions = (size_t)rows.size * columns.size;
    *size = entries * sizeof(uint16_t) + (positions + 3) / 4;

    uint16_t *contents = allocate(*size / sizeof *contents + 1, sizeof *contents);
    table_store(&rows, contents);
    table_store(&columns, contents + row_entries);
    uint8_t *distances =
        distances_create(&(PruningSpace){&rows, &columns, NULL, &(PruningEntry){0, 0}, 1});
    distances_store_mod3(distances, positions, (uint8_t *)(contents + entries));

    free(distances);
    table_free(&major);
    table_free(&minor);
    table_free(&rows);
    table_free(&columns);
    free(puzzle);
    return contents;
}
