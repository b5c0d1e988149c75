#include "puzzles/cube/three/large_table.h"

#include "puzzles/cube/geometry.h"
#include "puzzles/cube/three/listing.h"
#include "search/pruning_table.h"

#include <assert.h>
#include <stdlib.h>

enum { MIDDLE_EDGES = 0xf00, BOTTOM_CORNERS = 0xf0 };

typedef struct {
    LargeEntries *entries;
    bool (*progress)(void *context, double done);
    void *context;
} Filling;

/* The flips of the outer edges, wherever they are. */
static Coordinate flips_now(const Cubies *edges)
{
    uint32_t slots = 0;
    for (int slot = 0; slot < EDGES; slot++)
        slots |= (uint32_t) !(MIDDLE_EDGES >> edges->home[slot] & 1) << slot;
    return coordinate_twists(2, slots, 0);
}

static uint32_t get_outer_flips(const Coordinate *coordinate, const Cubies *edges)
{
    (void)coordinate;
    Coordinate flips = flips_now(edges);
    return coordinate_get(&flips, edges);
}

static void set_outer_flips(const Coordinate *coordinate, Cubies *edges, uint32_t value)
{
    (void)coordinate;
    Coordinate flips = flips_now(edges);
    coordinate_set(&flips, edges, value);
}

static void record(void *context, int distance, uint32_t row, const uint32_t *columns, size_t count)
{
    const Filling *filling = context;
    uint8_t *bytes = filling->entries->shortfalls + row * (LARGE_COLUMNS / ENTRIES_IN_A_BYTE);
    int shortfall = LARGE_HORIZON - distance;
    if (shortfall > LARGEST_SHORTFALL)
        shortfall = LARGEST_SHORTFALL;
    for (size_t i = 0; i < count; i++)
        bytes[columns[i] / ENTRIES_IN_A_BYTE] |=
            (uint8_t)(shortfall << columns[i] % ENTRIES_IN_A_BYTE * 2);
}

static bool tell_progress(void *context, int distance, uint32_t row)
{
    /* The share of the time that has gone when each distance begins. */
    static const double begins[LARGE_HORIZON + 1] = {0,    0.01, 0.03, 0.05, 0.07, 0.09,
                                                     0.11, 0.13, 0.15, 0.19, 0.33, 0.85};
    const Filling *filling = context;
    double span = begins[distance + 1] - begins[distance];
    return filling->progress(filling->context, begins[distance] + span * (row + 1) / LARGE_ROWS);
}

static void fill_readers(LargeEntries *entries, const ThreePieces *pieces,
                         const Coordinate *corner_choice, const Coordinate *edge_choice)
{
    Cube cube;
    for (uint32_t value = 0; value < CORNER_CHOICES; value++) {
        cube_at(&cube, pieces, &pieces->corners, corner_choice, value);
        entries->corner_choice[cube_corner_bits(cube, BOTTOM_BIT)] = (uint8_t)value;
    }
    for (uint32_t value = 0; value < EDGE_CHOICES; value++) {
        cube_at(&cube, pieces, &pieces->edges, edge_choice, value);
        entries->edge_choice[cube_edge_bits(cube, MIDDLE_BIT) & EDGE_SLOTS] = (uint16_t)value;
    }
}

static void fill_finish(LargeEntries *entries, const ThreePieces *pieces)
{
    Filter filters[LARGE_FINISH_REACH + 1] = {[LARGE_FINISH_REACH] = {0, LARGE_FINISH_WORDS}};
    filters_fill(&three_tables, pieces, TO_FINISH, LARGE_FINISH_REACH, filters,
                 entries->finish_words);
}

bool large_entries_fill(LargeEntries *entries, int jobs,
                        bool (*progress)(void *context, double done), void *context)
{
    Puzzle *puzzle = puzzle_of_geometry(cube_geometry, 3);
    ThreePieces pieces = three_pieces(puzzle);
    Coordinate corner_choice = coordinate_choice(first_slots(CORNERS), BOTTOM_CORNERS);
    Coordinate edge_choice = coordinate_choice(EDGE_SLOTS, MIDDLE_EDGES);
    Coordinate flips = {.size = OUTER_FLIPS, .get = get_outer_flips, .set = set_outer_flips};
    Coordinate edges = coordinate_pair(&edge_choice, &flips);
    fill_readers(entries, &pieces, &corner_choice, &edge_choice);

    Coordinate twists = corner_twists();
    SymmetryClasses rows = three_classes(&pieces.corners, coordinate_pair(&twists, &corner_choice));
    assert(rows.moves.size == LARGE_ROWS);
    memcpy(entries->corners_reduced, rows.reduced, sizeof entries->corners_reduced);
    ThreeActions actions = three_actions(&pieces.edges);
    MoveTable columns = table_of_moves(&pieces.edges, &edges, actions.moves, TURNS);
    MoveTable seen = table_of_symmetries(&pieces.edges, &edges, actions.symmetries, SYMMETRIES);

    uint32_t reduced = rows.reduced[large_corners(entries, &three_tables.solved)];
    uint32_t solved = large_index(entries, three_tables.solved, reduced);
    PruningEntry goal = {solved / LARGE_COLUMNS, solved % LARGE_COLUMNS};
    Filling filling = {entries, progress, context};
    bool whole = distances_breadth_first(
        &(PruningSpace){&rows.moves, &columns, &seen, &goal, 1},
        &(BreadthFirst){record, tell_progress, &filling, LARGE_HORIZON - 1, jobs});
    if (whole)
        fill_finish(entries, &pieces);
    whole = whole && progress(context, 1);
    table_free(&seen);
    table_free(&columns);
    classes_free(&rows);
    free(puzzle);
    return whole;
}
