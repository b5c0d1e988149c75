/* What moves and symmetries do to a coordinate, worked out once for every value. */
#pragma once

#include "search/coordinate.h"

/* `entries[value * width + n]` is the value after move n, or seen through symmetry n. */
typedef struct {
    uint32_t size;
    int width;
    uint32_t *entries;
} MoveTable;

static inline uint32_t table_entry(const MoveTable *table, uint32_t value, int n)
{
    return table->entries[(size_t)value * table->width + n];
}

MoveTable table_of_moves(const CubieSet *set, const Coordinate *coordinate, const Move *moves,
                         int count);
MoveTable table_of_symmetries(const CubieSet *set, const Coordinate *coordinate,
                              const Symmetry *symmetries, int count);

/* The table of two coordinates as one, `major * minor's size + minor`. They may be of different
 * sets. */
MoveTable table_of_pair(const MoveTable *major, const MoveTable *minor);

/* Copies the entries, which must fit, into the array that a solver keeps. */
void table_store(const MoveTable *table, uint16_t *entries);
void table_free(MoveTable *table);

/* Values that symmetries turn into one another form a class, and a distance table needs a row for
 * only one of them. A value is reduced to `class * symmetry_count + symmetry`: seen through that
 * symmetry, it is the class's representative. */
typedef struct {
    int symmetry_count;
    uint32_t *representatives; /* By class, the lowest value in it. */
    uint32_t *reduced;         /* By value. */
    MoveTable moves;           /* By class, its representative after each move, reduced. */
} SymmetryClasses;

/* The symmetries must form a group, with the identity first. */
SymmetryClasses classes_create(const CubieSet *set, const Coordinate *coordinate, const Move *moves,
                               int move_count, const Symmetry *symmetries, int symmetry_count);
void classes_free(SymmetryClasses *classes);
