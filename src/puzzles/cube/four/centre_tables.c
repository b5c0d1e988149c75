/* The distance tables of the 4x4's centres, one for each phase. */
#include "base/memory.h"
#include "puzzles/cube/four/tables.h"

#include <stdlib.h>

enum { SYMMETRIC_MOVES = CUBE_FACES * 2 * 3, GOAL_HOLDINGS = 4 };

/* Splits the numbering of a choice of slots into two small tables, one for each half of its mask,
 * whose entries add up to the number. A choice whose low half is just the lowest slots gets nothing
 * from that half, and comes first among those with its high half. */
static void fill_ranks(const CubieSet *set, const Coordinate *choice, FourTables *tables)
{
    for (uint32_t value = 0; value < choice->size; value++) {
        Cubies cubies = cubies_solved(set);
        coordinate_set(choice, &cubies, value);
        uint32_t mask = 0;
        for (int slot = 0; slot < set->count; slot++)
            mask |= (choice->pieces >> cubies.home[slot] & 1) << slot;
        uint32_t low = mask & first_slots(RANK_BITS);
        if ((low & (low + 1)) == 0)
            tables->high_ranks[mask >> RANK_BITS] = value;
        tables->low_ranks[low] = value - tables->high_ranks[mask >> RANK_BITS];
    }
}

/* The two colours may end on any axis. Lw then does as much as Rw, so the set of moves looks the
 * same in every symmetry, and the table can be built on symmetry classes. */
static void fill_phase1(const CubieSet *set, FourTables *tables)
{
    Move moves[SYMMETRIC_MOVES];
    for (int n = 0; n < SYMMETRIC_MOVES; n++)
        moves[n] = move_of_face(set->puzzle, n / 6, 0, n / 3 % 2, n % 3 + 1);
    Symmetry symmetries[AXIS_SYMMETRIES];
    four_list_symmetries(set, symmetries);
    Coordinate choice = coordinate_choice(first_slots(set->count), axis_centres(tables, FACE_R));
    fill_ranks(set, &choice, tables);
    SymmetryClasses classes =
        classes_create(set, &choice, moves, SYMMETRIC_MOVES, symmetries, AXIS_SYMMETRIES);

    Coordinate nothing = coordinate_twists(1, 0, 0);
    MoveTable column = table_of_moves(set, &nothing, moves, SYMMETRIC_MOVES);
    MoveTable seen = table_of_symmetries(set, &nothing, symmetries, AXIS_SYMMETRIES);
    PruningEntry goals[CUBE_AXES];
    for (int axis = 0; axis < CUBE_AXES; axis++) {
        uint32_t value =
            coordinate_get(&choice, &tables->effects[FIRST_HOLDING_STEP + axis].centres);
        goals[axis] = (PruningEntry){classes.reduced[value] / AXIS_SYMMETRIES, 0};
    }
    uint8_t *by_class =
        distances_create(&(PruningSpace){&classes.moves, &column, &seen, goals, CUBE_AXES});
    uint8_t *distances = allocate(PHASE1_POSITIONS, 1);
    for (uint32_t value = 0; value < PHASE1_POSITIONS; value++)
        distances[value] = by_class[classes.reduced[value] / AXIS_SYMMETRIES];
    distances_store_nibbles(distances, PHASE1_POSITIONS, tables->phase1_distances);
    free(distances);
    free(by_class);
    table_free(&column);
    table_free(&seen);
    classes_free(&classes);
}

/* The table of a coordinate with two values, which some moves exchange. */
static MoveTable parity_moves(const FourTables *tables, int count,
                              bool (*is_odd)(const FourCubies *))
{
    MoveTable table = {2, count, allocate(2 * count, sizeof(uint32_t))};
    for (int move = 0; move < count; move++) {
        table.entries[move] = is_odd(&tables->effects[move]);
        table.entries[count + move] = !table.entries[move];
    }
    return table;
}

/* Where it does not matter which of two colours is which, a choice of slots and its complement
 * share one value. */
static MoveTable halved(MoveTable table)
{
    for (size_t i = 0; i < (size_t)table.size / 2 * table.width; i++)
        table.entries[i] = either_half(table.entries[i], table.size);
    table.size /= 2;
    return table;
}

/* Releases both parts. */
static MoveTable joined(MoveTable major, MoveTable minor)
{
    MoveTable pair = table_of_pair(&major, &minor);
    table_free(&major);
    table_free(&minor);
    return pair;
}

/* Where a face's colour is on its axis. */
static Coordinate axis_choice(const FourTables *tables, int face)
{
    return coordinate_choice(axis_centres(tables, face), tables->face_centres[face]);
}

/* The centres are solved in each of the four holdings that keep every axis where it is. */
static void list_solved_centres(const CubieSet *set, const FourTables *tables, PruningEntry *goals)
{
    for (int axis = -1; axis < CUBE_AXES; axis++) {
        Cubies cubies = axis < 0 ? cubies_solved(set)
                                 : cubies_of_move(set, move_rotation(set->puzzle, axis, 2));
        uint32_t values[CUBE_AXES];
        for (int face = FACE_U; face <= FACE_F; face++) {
            Coordinate choice = axis_choice(tables, face);
            values[face] = coordinate_get(&choice, &cubies);
        }
        *goals++ =
            (PruningEntry){values[FACE_R] * 2, values[FACE_U] * AXIS_CHOICES + values[FACE_F]};
    }
}

/* Also returns the distances, a byte each, because phase 2 must end where phase 3 can go on. */
static uint8_t *fill_phase3(const CubieSet *set, FourTables *tables)
{
    MoveTable axes[CUBE_AXES];
    for (int face = FACE_U; face <= FACE_F; face++) {
        Coordinate choice = axis_choice(tables, face);
        axes[face] = table_of_moves(set, &choice, tables->moves, PHASE3_MOVES);
    }
    MoveTable sides =
        joined(axes[FACE_R], parity_moves(tables, PHASE3_MOVES, four_edges_are_swapped));
    MoveTable rings = joined(axes[FACE_U], axes[FACE_F]);
    PruningEntry goals[GOAL_HOLDINGS];
    list_solved_centres(set, tables, goals);
    uint8_t *distances =
        distances_create(&(PruningSpace){&sides, &rings, NULL, goals, GOAL_HOLDINGS});
    distances_store_nibbles(distances, PHASE3_SIDES * PHASE3_RINGS, tables->phase3_distances);
    table_store(&sides, (uint16_t *)tables->phase3_sides);
    table_store(&rings, (uint16_t *)tables->phase3_rings);
    table_free(&sides);
    table_free(&rings);
    return distances;
}

/* Phase 2 is done when the ring's centres are on their axes, the wings' permutation is even, and
 * phase 3 can solve the right and left centres. */
static void fill_phase2(const CubieSet *set, const uint8_t *phase3_distances, FourTables *tables)
{
    Coordinate side = axis_choice(tables, FACE_R);
    Coordinate ring =
        coordinate_choice(first_slots(set->count) & ~side.slots, axis_centres(tables, FACE_U));
    MoveTable rings = halved(table_of_moves(set, &ring, tables->moves, PHASE2_MOVES));
    MoveTable sides = joined(halved(table_of_moves(set, &side, tables->moves, PHASE2_MOVES)),
                             parity_moves(tables, PHASE2_MOVES, four_wings_are_odd));
    Cubies solved = cubies_solved(set);
    uint32_t sorted = either_half(coordinate_get(&ring, &solved), RING_CHOICES);
    PruningEntry goals[PHASE2_SIDES];
    int goal_count = 0;
    for (uint32_t even_sides = 0; even_sides < PHASE2_SIDES; even_sides += 2)
        if (phase3_distances[even_sides * PHASE3_RINGS] != UNREACHED)
            goals[goal_count++] = (PruningEntry){sorted, even_sides};
    uint8_t *distances = distances_create(&(PruningSpace){&rings, &sides, NULL, goals, goal_count});
    distances_store_nibbles(distances, PHASE2_RINGS * PHASE2_SIDES, tables->phase2_distances);
    table_store(&sides, (uint16_t *)tables->phase2_sides);
    table_store(&rings, (uint16_t *)tables->phase2_rings);
    free(distances);
    table_free(&sides);
    table_free(&rings);
}

void four_fill_centres(const Puzzle *puzzle, FourTables *tables)
{
    CubieSet set = four_cubie_set(puzzle, tables->centre_slots);
    fill_phase1(&set, tables);
    uint8_t *phase3_distances = fill_phase3(&set, tables);
    fill_phase2(&set, phase3_distances, tables);
    free(phase3_distances);
}
