#include "base/memory.h"
#include "puzzles/fto/tables.h"
#include "search/generator.h"
#include "search/pruning_table.h"

#include <stdlib.h>
#include <string.h>

static LayoutRules rules;

/* A coordinate with its moves, and a position for each value that they reach. */
typedef struct {
    MoveTable moves;
    Layout *examples;
    uint32_t *reached, count;
} Explored;

/* Values that the moves never reach lead to themselves. */
static Explored explore(LayoutCoordinate *get, uint32_t size, int move_count, uint16_t *stored)
{
    Explored found = {{size, move_count, allocate((size_t)size * move_count, sizeof(uint32_t))},
                      allocate(size, sizeof(Layout)),
                      allocate(size, sizeof(uint32_t)),
                      1};
    for (uint32_t entry = 0; entry < size * move_count; entry++)
        found.moves.entries[entry] = entry / move_count;
    bool *seen = allocate(size, sizeof *seen);
    uint32_t solved = found.reached[0] = get(&rules.solved);
    found.examples[solved] = rules.solved;
    seen[solved] = true;
    for (uint32_t next = 0; next < found.count; next++)
        for (int move = 0; move < move_count; move++) {
            uint32_t from = found.reached[next];
            Layout turned = layout_then(&found.examples[from], &rules.moves[move]);
            uint32_t to = found.moves.entries[from * move_count + move] = get(&turned);
            if (seen[to])
                continue;
            seen[to] = true;
            found.examples[to] = turned;
            found.reached[found.count++] = to;
        }
    free(seen);
    table_store(&found.moves, stored);
    return found;
}

static void release(Explored *explored)
{
    table_free(&explored->moves);
    free(explored->examples);
    free(explored->reached);
}

/* Releases the two coordinates, and gives their distances. */
static uint8_t *measure(Explored *rows, Explored *columns, const PruningEntry *goals,
                        int goal_count)
{
    uint8_t *distances =
        distances_create(&(PruningSpace){&rows->moves, &columns->moves, NULL, goals, goal_count});
    release(rows);
    release(columns);
    return distances;
}

static void store(uint8_t *distances, uint8_t *nibbles, size_t bytes)
{
    distances_store_nibbles(distances, 2 * bytes, nibbles);
    free(distances);
}

/* The position with its colours renamed as so many rotations round U would rename them. */
static Layout spun(Layout layout, int spins)
{
    while (spins-- > 0)
        layout = layout_then(&rules.spin, &layout);
    return layout;
}

static void make_phase1(FtoTables *tables)
{
    Explored edges =
        explore(hexagon_edges, HEXAGON_EDGES, PHASE1_MOVES, *tables->hexagon_edge_moves);
    Explored centres =
        explore(hexagon_centres, TRIPLES, PHASE1_MOVES, *tables->hexagon_centre_moves);
    PruningEntry goals[3];
    for (int spins = 0; spins < 3; spins++) {
        Layout goal = spun(rules.solved, spins);
        goals[spins] = (PruningEntry){hexagon_edges(&goal), hexagon_centres(&goal)};
    }
    store(measure(&edges, &centres, goals, 3), tables->phase1, sizeof tables->phase1);
}

static void make_phase2(FtoTables *tables)
{
    Explored centres =
        explore(side_centres, SIDE_CENTRES, PHASE2_MOVES, *tables->side_centre_moves);
    Explored edges = explore(side_edges, SIDE_EDGES, PHASE2_MOVES, *tables->side_edge_moves);
    PruningEntry goals[3];
    for (uint16_t spins = 0; spins < 3; spins++) {
        Layout goal = spun(rules.solved, spins);
        goals[spins] = (PruningEntry){side_centres(&goal), side_edges(&goal)};
        for (int value = 0; value < SIDE_EDGES; value++) {
            Layout renamed = spun(edges.examples[value], spins);
            tables->spun_edges[spins][value] = (uint16_t)side_edges(&renamed);
        }
        for (int value = 0; value < SIDE_CENTRES; value++) {
            Layout renamed = spun(centres.examples[value], spins);
            uint32_t row = side_centres(&renamed);
            if (row < SIDE_CLASSES)
                tables->side_classes[value] = (SideClass){(uint16_t)row, spins};
        }
    }
    store(measure(&centres, &edges, goals, 3), tables->phase2, sizeof tables->phase2);
}

static uint32_t corner_triple(const Layout *layout)
{
    return triple_of(layout->homes[SET_CORNERS], 0);
}

static uint32_t centre_triple(const Layout *layout)
{
    return triple_of(layout->homes[SET_OUTER_CENTRES], 0);
}

static void make_pairing(FtoTables *tables)
{
    Explored corners = explore(corner_triple, TRIPLES, PHASE2_MOVES, *tables->corner_triple_moves);
    Explored centres = explore(centre_triple, TRIPLES, PHASE2_MOVES, *tables->centre_triple_moves);
    PruningEntry goals[TRIPLES];
    for (uint32_t i = 0; i < corners.count; i++)
        goals[i] = (PruningEntry){corners.reached[i], corners.reached[i]};
    uint8_t *distances = measure(&corners, &centres, goals, (int)corners.count);
    memcpy(tables->pairing, distances, sizeof tables->pairing);
    free(distances);
}

static uint32_t all_corners(const Layout *layout)
{
    return corner_state(&rules, layout);
}

static void make_phase3(FtoTables *tables)
{
    Explored turns = explore(face_turns, FACE_TURNS, PHASE3_MOVES, *tables->face_turn_moves);
    Explored corners = explore(all_corners, CORNER_STATES, PHASE3_MOVES, *tables->corner_moves);
    PruningEntry goal = {turns.reached[0], corners.reached[0]};
    uint8_t *distances = measure(&turns, &corners, &goal, 1);
    distances_store_mod3(distances, FACE_TURNS * CORNER_STATES, tables->phase3);
    free(distances);
}

void *generate_tables(size_t *size)
{
    Puzzle *puzzle = puzzle_of_geometry(fto_geometry, FTO_SIZE);
    FtoTables *tables = allocate(1, *size = sizeof *tables);
    layout_rules_init(puzzle, &rules);
    tables->rules = rules;
    make_phase1(tables);
    make_phase2(tables);
    make_pairing(tables);
    make_phase3(tables);
    free(puzzle);
    return tables;
}
