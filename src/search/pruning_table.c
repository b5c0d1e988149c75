/* Fills a pruning table by breadth-first search, one row at a time. A move takes all the columns of
 * one row to those of one other row, so a row needs only its few neighbouring rows to find its
 * entries at the next distance. Those fit in the processor's cache, and no two threads write the
 * same row. */
#include "search/pruning_table.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/parallel.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_BITS = 64 };

/* A MoveTable of columns, as one whole map for each move or symmetry, and their inverses. */
typedef struct {
    uint32_t *forward, *backward;
} Maps;

typedef struct {
    const PruningSpace *space;
    uint8_t *distances;
    uint32_t columns;
    int symmetry_count;
    Maps moves, symmetries;
    size_t words; /* In a row of bits. */
    /* A bit for each entry that is reached before this distance, and for each after it. */
    uint64_t *reached, *after;
    uint32_t *lists; /* Room for a row's columns, for each worker. */
    int distance;
    bool sparse; /* Whether it is less work to start from reached entries than from the others. */
    atomic_size_t total;
} Search;

/* With no table, the one map that changes nothing. */
static Maps maps_create(const MoveTable *table, uint32_t size)
{
    int width = table ? table->width : 1;
    Maps maps = {allocate((size_t)size * width, sizeof(uint32_t)),
                 allocate((size_t)size * width, sizeof(uint32_t))};
    for (int n = 0; n < width; n++) {
        for (uint32_t from = 0; from < size; from++) {
            uint32_t to = table ? table_entry(table, from, n) : from;
            maps.forward[(size_t)n * size + from] = to;
            maps.backward[(size_t)n * size + to] = from;
        }
    }
    return maps;
}

static void maps_free(Maps *maps)
{
    free(maps->forward);
    free(maps->backward);
}

static bool has_bit(const uint64_t *bits, uint32_t column)
{
    return bits[column / WORD_BITS] >> column % WORD_BITS & 1;
}

static void set_bit(uint64_t *bits, uint32_t column)
{
    bits[column / WORD_BITS] |= 1ULL << column % WORD_BITS;
}

/* The row that a move leads to, and where the maps of that move and its symmetry begin. */
typedef struct {
    const uint64_t *reached;
    size_t move_map, symmetry_map;
} Neighbour;

static Neighbour neighbour_of(const Search *search, uint32_t row, int move)
{
    size_t reduced = table_entry(search->space->rows, row, move);
    return (Neighbour){search->reached + reduced / search->symmetry_count * search->words,
                       (size_t)move * search->columns,
                       reduced % search->symmetry_count * search->columns};
}

static void spread_from_reached(const Search *search, uint32_t row, uint64_t *after)
{
    for (int move = 0; move < search->space->rows->width; move++) {
        Neighbour neighbour = neighbour_of(search, row, move);
        const uint32_t *unturned = search->moves.backward + neighbour.move_map;
        const uint32_t *unseen = search->symmetries.backward + neighbour.symmetry_map;
        for (size_t word = 0, words = search->words; word < words; word++)
            for (uint64_t bits = neighbour.reached[word]; bits; bits &= bits - 1)
                set_bit(after, unturned[unseen[word * WORD_BITS + __builtin_ctzll(bits)]]);
    }
}

/* Works from the entries that are not reached yet: each move is tried on those that no earlier move
 * has connected to a reached one. */
static void probe_unreached(const Search *search, uint32_t row, uint64_t *after, uint32_t *list)
{
    size_t count = 0;
    for (uint32_t column = 0, columns = search->columns; column < columns; column++) {
        list[count] = column;
        count += !has_bit(after, column);
    }
    for (int move = 0; move < search->space->rows->width; move++) {
        Neighbour neighbour = neighbour_of(search, row, move);
        const uint32_t *turned = search->moves.forward + neighbour.move_map;
        const uint32_t *seen = search->symmetries.forward + neighbour.symmetry_map;
        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            uint32_t column = list[i];
            list[left] = column;
            left += !has_bit(neighbour.reached, seen[turned[column]]);
        }
        count = left;
    }
    memset(after, UINT8_MAX, search->words * sizeof *after);
    after[search->words - 1] >>= search->words * WORD_BITS - search->columns;
    for (size_t i = 0; i < count; i++)
        after[list[i] / WORD_BITS] ^= 1ULL << list[i] % WORD_BITS;
}

static void mark_goals(const PruningSpace *space, uint32_t row, uint64_t *after)
{
    for (int goal = 0; goal < space->goal_count; goal++)
        if (space->goals[goal].row == row)
            set_bit(after, space->goals[goal].column);
}

static void advance_row(void *context, size_t item, int worker)
{
    Search *search = context;
    uint32_t row = (uint32_t)item;
    const uint64_t *before = search->reached + item * search->words;
    uint64_t *after = search->after + item * search->words;
    uint32_t *list = search->lists + (size_t)worker * search->columns;

    memcpy(after, before, search->words * sizeof *after);
    if (search->distance == 0)
        mark_goals(search->space, row, after);
    else if (search->sparse)
        spread_from_reached(search, row, after);
    else
        probe_unreached(search, row, after, list);

    uint8_t *distances = search->distances + item * search->columns;
    size_t count = 0;
    for (size_t word = 0; word < search->words; word++)
        for (uint64_t bits = after[word] & ~before[word]; bits; bits &= bits - 1, count++)
            distances[word * WORD_BITS + __builtin_ctzll(bits)] = (uint8_t)search->distance;
    search->total += count;
}

uint8_t *distances_create(const PruningSpace *space)
{
    int jobs = parallel_processors();
    uint32_t columns = space->columns->size;
    size_t rows = space->rows->size;
    size_t words = (columns + WORD_BITS - 1) / WORD_BITS;
    Search search = {
        .space = space,
        .distances = memset(allocate(rows, columns), UNREACHED, rows * columns),
        .columns = columns,
        .symmetry_count = space->column_symmetries ? space->column_symmetries->width : 1,
        .moves = maps_create(space->columns, columns),
        .symmetries = maps_create(space->column_symmetries, columns),
        .words = words,
        .reached = allocate(rows * words, sizeof(uint64_t)),
        .after = allocate(rows * words, sizeof(uint64_t)),
        .lists = allocate((size_t)jobs * columns, sizeof(uint32_t)),
    };
    for (; search.distance < UNREACHED; search.distance++) {
        size_t total = search.total;
        search.sparse = total < rows * columns / 5;
        parallel_for(jobs, rows, advance_row, &search);
        if (search.total == total || search.total == rows * columns)
            break;
        uint64_t *spare = search.reached;
        search.reached = search.after;
        search.after = spare;
    }
    maps_free(&search.moves);
    maps_free(&search.symmetries);
    free(search.reached);
    free(search.after);
    free(search.lists);
    return search.distances;
}

void distances_store_nibbles(const uint8_t *distances, size_t count, uint8_t *nibbles)
{
    memset(nibbles, 0, (count + 1) / 2);
    for (size_t i = 0; i < count; i++)
        nibbles[i / 2] |= (uint8_t)(min_int(distances[i], LARGEST_NIBBLE) << (i % 2 * 4));
}

void distances_store_mod3(const uint8_t *distances, size_t count, uint8_t *distances_mod3)
{
    memset(distances_mod3, 0, (count + 3) / 4);
    for (size_t i = 0; i < count; i++) {
        int residue = distances[i] == UNREACHED ? UNREACHED_MOD3 : distances[i] % 3;
        distances_mod3[i / 4] |= (uint8_t)(residue << (i % 4 * 2));
    }
}
