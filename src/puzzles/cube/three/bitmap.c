/* A breadth-first search, a row at a time. Each row keeps a list of the columns found so far, and
 * for the next depth it reads the lists of its 18 neighbours. So all writing is to one row, which
 * fits in the processor's cache, and threads never write to the same place. */
#include "puzzles/cube/three/bitmap.h"

#include "base/memory.h"
#include "base/parallel.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { FLIPS_BITS = 17, MOST_PLACEMENTS = EDGE_CHOICES * 24 };

/* Each item is a column's two coordinates: the placement, above FLIPS_BITS of the flips. */
typedef struct {
    uint32_t *items;
    size_t count;
} ColumnList;

/* Undoes one turn and one symmetry: from a column of a neighbouring row to this row's column. */
typedef struct {
    uint16_t placement[MOST_PLACEMENTS];
    uint8_t flips[LARGE_COLUMNS];
} ColumnMap;

typedef struct {
    const LargeEntries *entries;
    const BitmapSpace *space;
    BuildProgress progress;
    ColumnMap *maps; /* By turn, then symmetry. */
    int depth;
    ColumnList *previous, *next; /* By row. */
    double done_before, share;   /* Of all the work: the earlier depths, and this one. */
    atomic_bool abandoned;
} BitmapBuild;

static uint32_t turned_and_seen(const EdgeTables *tables, uint32_t value, size_t map)
{
    uint32_t turned = table_entry(&tables->moves, value, (int)(map / SYMMETRIES));
    return table_entry(&tables->symmetries, turned, (int)(map % SYMMETRIES));
}

static void fill_map(void *context, size_t map, int worker)
{
    (void)worker;
    const BitmapBuild *build = context;
    const BitmapSpace *space = build->space;
    for (uint32_t value = 0; value < space->placements->moves.size; value++)
        build->maps[map].placement[turned_and_seen(space->placements, value, map)] =
            (uint16_t)value;
    for (uint32_t value = 0; value < LARGE_COLUMNS; value++)
        build->maps[map].flips[turned_and_seen(space->flips, value, map)] =
            (uint8_t)(value % OUTER_FLIPS);
}

static void mark_columns(uint8_t *bits, const ColumnMap *map, ColumnList list)
{
    for (size_t i = 0; i < list.count; i++) {
        uint32_t item = list.items[i];
        size_t placement = map->placement[item >> FLIPS_BITS];
        size_t flips = map->flips[item & first_slots(FLIPS_BITS)];
        bits[placement * (OUTER_FLIPS / 8) + flips / 8] |= (uint8_t)(1 << flips % 8);
    }
}

static ColumnList list_columns(const uint8_t *bits, LargeShape shape)
{
    int bytes = (int)large_row_bytes(shape);
    size_t count = 0;
    for (int byte = 0; byte < bytes; byte += 8)
        if (word_at(bits, byte))
            count += (size_t)__builtin_popcountll(word_at(bits, byte));
    ColumnList list = {allocate(count, sizeof *list.items), 0};
    for (int byte = 0; list.count < count; byte += 8) {
        for (uint64_t word = word_at(bits, byte); word; word &= word - 1) {
            uint32_t column = (uint32_t)(byte * 8 + __builtin_ctzll(word));
            uint32_t placement = column / OUTER_FLIPS;
            uint32_t flips = placement / shape.middle_orders * OUTER_FLIPS + column % OUTER_FLIPS;
            list.items[list.count++] = placement << FLIPS_BITS | flips;
        }
    }
    return list;
}

static void extend_row(void *context, size_t row, int worker)
{
    BitmapBuild *build = context;
    if (build->abandoned)
        return;
    LargeShape shape = build->entries->shape;
    uint8_t *bits = build->entries->pruning + row * large_row_bytes(shape);
    size_t marked = build->previous[row].count;
    for (int turn = 0; turn < TURNS; turn++) {
        uint32_t reduced = table_entry(build->space->rows, (uint32_t)row, turn);
        ColumnList neighbour = build->previous[reduced / SYMMETRIES];
        mark_columns(bits, &build->maps[turn * SYMMETRIES + reduced % SYMMETRIES], neighbour);
        marked += neighbour.count;
    }
    if (marked > 0 && build->depth < shape.bitmap_depth)
        build->next[row] = list_columns(bits, shape);
    double done = build->done_before + build->share * (double)row / LARGE_ROWS;
    if (worker == 0 && !build->progress.report(build->progress.context, done))
        build->abandoned = true;
}

static void free_lists(ColumnList *lists)
{
    for (int row = 0; row < LARGE_ROWS; row++)
        free(lists[row].items);
    free(lists);
}

/* Roughly. Every depth passes over the table, and the last two do nearly all the marking. */
static double share_of_depth(int depth, int last)
{
    return depth == last ? 0.5 : depth == last - 1 ? 0.2 : 0.25 / (last - 2);
}

bool bitmap_build(const LargeEntries *entries, const BitmapSpace *space, int jobs,
                  BuildProgress progress)
{
    LargeShape shape = entries->shape;
    BitmapBuild build = {.entries = entries, .space = space, .progress = progress};
    build.maps = allocate(TURNS * SYMMETRIES, sizeof *build.maps);
    parallel_for(jobs, TURNS * SYMMETRIES, fill_map, &build);

    size_t row_bytes = large_row_bytes(shape);
    size_t goal_row = space->goal / 8 / row_bytes;
    entries->pruning[space->goal / 8] = (uint8_t)(1 << space->goal % 8);
    build.previous = allocate(LARGE_ROWS, sizeof *build.previous);
    build.previous[goal_row] = list_columns(entries->pruning + goal_row * row_bytes, shape);
    for (build.depth = 1; build.depth <= shape.bitmap_depth && !build.abandoned; build.depth++) {
        build.done_before += build.share;
        build.share = share_of_depth(build.depth, shape.bitmap_depth);
        build.next = allocate(LARGE_ROWS, sizeof *build.next);
        parallel_for(jobs, LARGE_ROWS, extend_row, &build);
        free_lists(build.previous);
        build.previous = build.next;
    }
    free_lists(build.previous);
    free(build.maps);
    return !build.abandoned;
}
