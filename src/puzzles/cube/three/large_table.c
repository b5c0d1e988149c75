#include "puzzles/cube/three/large_table.h"

#include "puzzles/cube/geometry.h"
#include "puzzles/cube/three/bitmap.h"
#include "puzzles/cube/three/build_filters.h"
#include "search/pruning_table.h"

#include <assert.h>
#include <stdlib.h>

enum { MIDDLE_EDGES = 0xf00, BOTTOM_CORNERS = 0xf0 };

enum { MIDDLE_EDGE_COUNT = 4, FIRST_MIDDLE_EDGE = EDGES - MIDDLE_EDGE_COUNT };

typedef struct {
    const LargeEntries *entries;
    BuildProgress progress;
} TwoBitBuild;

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

/* Numbers the 24 orders of four homes, 0 to 3. The numbering is such that the number modulo 6, or
 * modulo 2, is a coordinate too: what a turn or a symmetry does to it depends on nothing else. */
static uint32_t order_number(const uint32_t homes[MIDDLE_EDGE_COUNT])
{
    uint32_t second = homes[0] ^ homes[1], third = homes[0] ^ homes[2];
    return homes[0] * 6 + (second + 2) % 3 * 2 + (third != second % 3 + 1);
}

static uint32_t get_middle_order(const Coordinate *coordinate, const Cubies *edges)
{
    uint32_t homes[MIDDLE_EDGE_COUNT] = {0};
    for (int slot = 0, count = 0; slot < EDGES; slot++)
        if (edges->home[slot] >= FIRST_MIDDLE_EDGE)
            homes[count++] = edges->home[slot] - FIRST_MIDDLE_EDGE;
    return order_number(homes) % coordinate->size;
}

static void set_middle_order(const Coordinate *coordinate, Cubies *edges, uint32_t value)
{
    (void)coordinate;
    uint32_t first = value / 6, second = value % 6 / 2 + 1, third = (second + value % 2) % 3 + 1;
    const uint32_t homes[] = {first, first ^ second, first ^ third, first ^ second ^ third};
    for (int slot = 0, count = 0; slot < EDGES; slot++)
        if (edges->home[slot] >= FIRST_MIDDLE_EDGE)
            edges->home[slot] = (uint8_t)(FIRST_MIDDLE_EDGE + homes[count++]);
}

uint64_t large_bytes(LargeShape shape)
{
    return LARGE_FINISH_WORDS * sizeof(uint64_t) + (uint64_t)LARGE_ROWS * large_row_bytes(shape) +
           sizeof(LargeLookups);
}

LargeEntries large_entries_at(void *block, LargeShape shape)
{
    LargeEntries entries = {.shape = shape, .finish_words = block};
    entries.pruning = (uint8_t *)(entries.finish_words + LARGE_FINISH_WORDS);
    entries.lookups = (void *)(entries.pruning + LARGE_ROWS * large_row_bytes(shape));
    for (uint32_t bits = 0; bits < sizeof entries.middle_order; bits++) {
        uint32_t homes[MIDDLE_EDGE_COUNT];
        for (int i = 0; i < MIDDLE_EDGE_COUNT; i++)
            homes[i] = (bits >> i & 1) | (bits >> (MIDDLE_EDGE_COUNT + i) & 1) << 1;
        entries.middle_order[bits] = (uint8_t)(order_number(homes) % shape.middle_orders);
    }
    return entries;
}

static void store_distances(void *context, int distance, uint32_t row, const uint32_t *columns,
                            size_t count)
{
    const TwoBitBuild *build = context;
    const LargeEntries *entries = build->entries;
    uint8_t *bytes = entries->pruning + row * large_row_bytes(entries->shape);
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
    const TwoBitBuild *build = context;
    BuildProgress progress = build->progress;
    double span = begins[distance + 1] - begins[distance];
    return progress.report(progress.context, begins[distance] + span * (row + 1) / LARGE_ROWS);
}

static bool build_two_bits(const LargeEntries *entries, const BitmapSpace *space, int jobs,
                           BuildProgress progress)
{
    PruningEntry goal = {(uint32_t)(space->goal / LARGE_COLUMNS),
                         (uint32_t)(space->goal % LARGE_COLUMNS)};
    TwoBitBuild build = {entries, progress};
    return distances_breadth_first(
        &(PruningSpace){space->rows, &space->flips->moves, &space->flips->symmetries, &goal, 1},
        &(BreadthFirst){store_distances, tell_progress, &build, LARGE_HORIZON - 1, jobs});
}

static void fill_choices(LargeLookups *lookups, const ThreePieces *pieces,
                         const Coordinate *corner_choice, const Coordinate *edge_choice)
{
    Cube cube;
    for (uint32_t value = 0; value < CORNER_CHOICES; value++) {
        cube_at(&cube, pieces, &pieces->corners, corner_choice, value);
        lookups->corner_choice[cube_corner_bits(cube, BOTTOM_BIT)] = (uint8_t)value;
    }
    for (uint32_t value = 0; value < EDGE_CHOICES; value++) {
        cube_at(&cube, pieces, &pieces->edges, edge_choice, value);
        lookups->edge_choice[cube_edge_bits(cube, MIDDLE_BIT) & EDGE_SLOTS] = (uint16_t)value;
    }
}

static void fill_finish(const LargeEntries *entries, const ThreePieces *pieces)
{
    Filter filters[LARGE_PHASE_2_DEPTH + 1] = {[LARGE_PHASE_2_DEPTH] = {0, LARGE_FINISH_WORDS}};
    filters_fill(&three_tables, pieces, PHASE_2, LARGE_PHASE_2_DEPTH, filters,
                 entries->finish_words);
}

static EdgeTables edge_tables(const CubieSet *edges, const Coordinate *choice, Coordinate minor)
{
    Coordinate pair = coordinate_pair(choice, &minor);
    ThreeActions actions = three_actions(edges);
    return (EdgeTables){table_of_moves(edges, &pair, actions.moves, TURNS),
                        table_of_symmetries(edges, &pair, actions.symmetries, SYMMETRIES)};
}

static void edge_tables_free(EdgeTables *tables)
{
    table_free(&tables->moves);
    table_free(&tables->symmetries);
}

bool large_entries_build(const LargeEntries *entries, int jobs, BuildProgress progress)
{
    Puzzle *puzzle = puzzle_of_geometry(cube_geometry, 3);
    ThreePieces pieces = three_pieces(puzzle);
    LargeLookups *lookups = entries->lookups;
    Coordinate corner_choice = coordinate_choice(first_slots(CORNERS), BOTTOM_CORNERS);
    Coordinate edge_choice = coordinate_choice(EDGE_SLOTS, MIDDLE_EDGES);
    fill_choices(lookups, &pieces, &corner_choice, &edge_choice);

    Coordinate twists = corner_twists();
    SymmetryClasses rows = three_classes(&pieces.corners, coordinate_pair(&twists, &corner_choice));
    assert(rows.moves.size == LARGE_ROWS);
    memcpy(lookups->corners_reduced, rows.reduced, sizeof lookups->corners_reduced);
    uint32_t orders = entries->shape.middle_orders;
    EdgeTables placements =
        edge_tables(&pieces.edges, &edge_choice,
                    (Coordinate){.size = orders, .get = get_middle_order, .set = set_middle_order});
    EdgeTables flips = edge_tables(
        &pieces.edges, &edge_choice,
        (Coordinate){.size = OUTER_FLIPS, .get = get_outer_flips, .set = set_outer_flips});

    uint32_t reduced = rows.reduced[large_corners(lookups, &three_tables.solved)];
    BitmapSpace space = {&rows.moves, &placements, &flips,
                         large_index(entries, orders, three_tables.solved, reduced)};
    bool built = (entries->shape.bitmap_depth ? bitmap_build : build_two_bits)(entries, &space,
                                                                               jobs, progress);
    if (built)
        fill_finish(entries, &pieces);
    edge_tables_free(&flips);
    edge_tables_free(&placements);
    classes_free(&rows);
    free(puzzle);
    return built && progress.report(progress.context, 1);
}
