#include "search/move_table.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

static MoveTable table_create(uint32_t size, int width)
{
    return (MoveTable){size, width, allocate((size_t)size * width, sizeof(uint32_t))};
}

static Cubies cubies_at(const CubieSet *set, const Coordinate *coordinate, uint32_t value)
{
    Cubies cubies = cubies_solved(set);
    coordinate_set(coordinate, &cubies, value);
    return cubies;
}

/* A row for each of `values`, or with NULL for each value below `size`. */
static MoveTable moves_from(const CubieSet *set, const Coordinate *coordinate, const Move *moves,
                            int count, const uint32_t *values, uint32_t size)
{
    Cubies *effects = allocate((size_t)count, sizeof *effects);
    for (int move = 0; move < count; move++)
        effects[move] = cubies_of_move(set, moves[move]);
    MoveTable table = table_create(size, count);
    uint32_t *entry = table.entries;
    for (uint32_t row = 0; row < size; row++) {
        Cubies before = cubies_at(set, coordinate, values ? values[row] : row);
        for (int move = 0; move < count; move++) {
            Cubies after = cubies_then(&before, &effects[move]);
            *entry++ = coordinate_get(coordinate, &after);
        }
    }
    free(effects);
    return table;
}

MoveTable table_of_moves(const CubieSet *set, const Coordinate *coordinate, const Move *moves,
                         int count)
{
    return moves_from(set, coordinate, moves, count, NULL, coordinate->size);
}

MoveTable table_of_symmetries(const CubieSet *set, const Coordinate *coordinate,
                              const Symmetry *symmetries, int count)
{
    MoveTable table = table_create(coordinate->size, count);
    uint32_t *entry = table.entries;
    for (uint32_t value = 0; value < coordinate->size; value++) {
        Cubies cubies = cubies_at(set, coordinate, value);
        for (int symmetry = 0; symmetry < count; symmetry++) {
            Cubies seen = cubies_seen_through(&cubies, &symmetries[symmetry]);
            *entry++ = coordinate_get(coordinate, &seen);
        }
    }
    return table;
}

MoveTable table_of_pair(const MoveTable *major, const MoveTable *minor)
{
    MoveTable table = table_create(major->size * minor->size, major->width);
    uint32_t *entry = table.entries;
    for (uint32_t high = 0; high < major->size; high++)
        for (uint32_t low = 0; low < minor->size; low++)
            for (int n = 0; n < table.width; n++)
                *entry++ = table_entry(major, high, n) * minor->size + table_entry(minor, low, n);
    return table;
}

void table_store(const MoveTable *table, uint16_t *entries)
{
    for (size_t i = 0; i < (size_t)table->size * table->width; i++) {
        assert(table->entries[i] <= UINT16_MAX);
        entries[i] = (uint16_t)table->entries[i];
    }
}

void table_free(MoveTable *table)
{
    free(table->entries);
    *table = (MoveTable){0};
}

/* The symmetry that undoes another. */
static int opposite_symmetry(const Symmetry *symmetries, int count, int symmetry, int slot_count)
{
    const Symmetry *there = &symmetries[symmetry];
    for (int back = 0;; back++) {
        assert(back < count);
        int slot = 0;
        while (slot < slot_count && symmetries[back].slot[there->slot[slot]] == slot)
            slot++;
        if (slot == slot_count && symmetries[back].mirrored == there->mirrored)
            return back;
    }
}

SymmetryClasses classes_create(const CubieSet *set, const Coordinate *coordinate, const Move *moves,
                               int move_count, const Symmetry *symmetries, int symmetry_count)
{
    SymmetryClasses classes = {.symmetry_count = symmetry_count,
                               .representatives = allocate(coordinate->size, sizeof(uint32_t)),
                               .reduced = allocate(coordinate->size, sizeof(uint32_t))};
    int opposites[2 * MAX_HOLDINGS] = {0};
    for (int symmetry = 0; symmetry < symmetry_count; symmetry++)
        opposites[symmetry] = opposite_symmetry(symmetries, symmetry_count, symmetry, set->count);

    uint32_t count = 0;
    for (uint32_t value = 0; value < coordinate->size; value++) {
        if (classes.reduced[value])
            continue;
        Cubies cubies = cubies_at(set, coordinate, value);
        /* Backwards, so that the lowest symmetry is kept where several would do. */
        for (int symmetry = symmetry_count - 1; symmetry >= 0; symmetry--) {
            Cubies seen = cubies_seen_through(&cubies, &symmetries[opposites[symmetry]]);
            classes.reduced[coordinate_get(coordinate, &seen)] = count * symmetry_count + symmetry;
        }
        classes.representatives[count++] = value;
    }

    classes.moves = moves_from(set, coordinate, moves, move_count, classes.representatives, count);
    for (size_t i = 0; i < (size_t)count * move_count; i++)
        classes.moves.entries[i] = classes.reduced[classes.moves.entries[i]];
    return classes;
}

void classes_free(SymmetryClasses *classes)
{
    free(classes->representatives);
    free(classes->reduced);
    table_free(&classes->moves);
}
