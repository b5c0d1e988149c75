#include "support/distances.h"

#include "base/memory.h"
#include "search/blocks.h"
#include "search/full_table.h"
#include "search/pruning_table.h"
#include "support/test.h"

#include <stdlib.h>

/* A plain breadth-first search over the built-in move tables, apart from the code that filled them.
 */
void assert_distances(const Puzzle *puzzle, const int *counts)
{
    const FullTable *table = puzzle->type->solver->full_table;
    Numbering numbering = table->numbering(puzzle);
    size_t rows = (size_t)numbering.major.coordinate.size * numbering.minor.coordinate.size;
    uint32_t columns = numbering.column.coordinate.size;
    size_t turns = deep_turn_count(puzzle);
    const uint16_t *row_moves = table->contents, *column_moves = row_moves + rows * turns;
    const uint8_t *distances_mod3 = (const uint8_t *)(column_moves + columns * turns);

    uint32_t *queue = allocate(rows * columns, sizeof *queue);
    uint8_t *seen = allocate(rows * columns / 8 + 1, 1);
    seen[0] = 1;
    size_t next = 0, end = 1, wrong = 0;
    int distance = 0;
    for (; next < end; distance++) {
        assert_int_equal(end - next, counts[distance]);
        for (size_t level_end = end; next < level_end; next++) {
            uint32_t row = queue[next] / columns, column = queue[next] % columns;
            wrong += mod3_at(distances_mod3, queue[next]) != distance % 3;
            for (size_t turn = 0; turn < turns; turn++) {
                uint32_t after =
                    row_moves[row * turns + turn] * columns + column_moves[column * turns + turn];
                if (!(seen[after / 8] >> after % 8 & 1))
                    queue[end++] = after;
                seen[after / 8] |= (uint8_t)(1 << after % 8);
            }
        }
    }
    assert_int_equal(counts[distance], 0);
    assert_int_equal(wrong, 0);
    free(seen);
    free(queue);
}
