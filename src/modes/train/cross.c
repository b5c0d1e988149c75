#include "modes/train/cross.h"

#include "base/memory.h"
#include "puzzles/cube/geometry.h"
#include "search/exact_table.h"

#include <stdlib.h>

enum { CROSS_EDGES = 4, EDGE_VALUES = 24, PAIR_VALUES = EDGE_VALUES * EDGE_VALUES, TURNS = 18 };

struct CrossSolver {
    CubieSet edges;
    Coordinate cross_edges[CROSS_EDGES];
    Move turns[TURNS];
    /* For a pair of edges. All pairs move alike, so it serves for both halves of the cross. */
    uint16_t pair_moves[PAIR_VALUES * TURNS];
    uint8_t distances_mod3[PAIR_VALUES * PAIR_VALUES / 4];
    uint8_t *distances;
    uint32_t counts[LONGEST_CROSS + 1];
};

/* Where the one edge of `pieces` is, and which way round. */
static uint32_t get_edge(const Coordinate *coordinate, const Cubies *cubies)
{
    uint32_t slot = 0;
    while (1U << cubies->home[slot] != coordinate->pieces)
        slot++;
    return slot * 2 + cubies->twist[slot];
}

static void set_edge(const Coordinate *coordinate, Cubies *cubies, uint32_t value)
{
    uint8_t home = (uint8_t)(get_edge(coordinate, cubies) / 2), slot = (uint8_t)(value / 2);
    cubies->home[home] = slot;
    cubies->home[slot] = home;
    cubies->twist[slot] = value % 2;
}

static PruningEntry entry_of(const CrossSolver *solver, const Cubies *cubies)
{
    uint32_t value = 0;
    for (int i = 0; i < CROSS_EDGES; i++)
        value = value * EDGE_VALUES + coordinate_get(&solver->cross_edges[i], cubies);
    return (PruningEntry){value / PAIR_VALUES, value % PAIR_VALUES};
}

static void describe(CrossSolver *solver, const Puzzle *puzzle)
{
    solver->edges = cubie_set(puzzle, PIECE_EDGE);
    uint32_t bottom = cubie_set_mask(&solver->edges, move_of_face(puzzle, FACE_D, 0, 0, 1));
    for (int slot = 0, found = 0; slot < solver->edges.count; slot++)
        if (bottom >> slot & 1)
            solver->cross_edges[found++] = (Coordinate){
                .size = EDGE_VALUES, .get = get_edge, .set = set_edge, .pieces = 1U << slot};

    /* Among equally short crosses, those that are kinder to the fingers win. */
    static const int faces[] = {FACE_R, FACE_L, FACE_D, FACE_U, FACE_F, FACE_B};
    static const int amounts[] = {1, -1, 2};
    for (int i = 0; i < TURNS; i++)
        solver->turns[i] = move_of_face(puzzle, faces[i / 3], 0, 0, amounts[i % 3]);
}

CrossSolver *cross_solver_create(const Puzzle *puzzle)
{
    CrossSolver *solver = allocate(1, sizeof *solver);
    describe(solver, puzzle);
    MoveTable edge_moves =
        table_of_moves(&solver->edges, solver->cross_edges, solver->turns, TURNS);
    MoveTable pairs = table_of_pair(&edge_moves, &edge_moves);
    table_store(&pairs, solver->pair_moves);

    Cubies solved = cubies_solved(&solver->edges);
    PruningEntry goal = entry_of(solver, &solved);
    solver->distances = distances_create(&(PruningSpace){&pairs, &pairs, NULL, &goal, 1});
    table_free(&edge_moves);
    table_free(&pairs);
    distances_store_mod3(solver->distances, PAIR_VALUES * PAIR_VALUES, solver->distances_mod3);
    for (int i = 0; i < PAIR_VALUES * PAIR_VALUES; i++)
        if (solver->distances[i] != UNREACHED)
            solver->counts[solver->distances[i]]++;
    return solver;
}

void cross_solver_free(CrossSolver *solver)
{
    if (!solver)
        return;
    free(solver->distances);
    free(solver);
}

static void add_shortest(const CrossSolver *solver, PruningEntry entry, Alg *solution)
{
    ExactTable table = {TURNS, PAIR_VALUES, solver->pair_moves, solver->pair_moves,
                        solver->distances_mod3};
    uint8_t turns[LONGEST_WALK];
    for (int i = 0, length = exact_walk(&table, entry, turns); i < length; i++)
        alg_add(solution, solver->turns[turns[i]]);
}

void cross_solve(const CrossSolver *solver, const State *state, Alg *solution)
{
    Cubies cubies = cubies_of_state(&solver->edges, state);
    add_shortest(solver, entry_of(solver, &cubies), solution);
}

uint32_t cross_count(const CrossSolver *solver, int moves)
{
    return solver->counts[moves];
}

void cross_random_solution(const CrossSolver *solver, int moves, Random *random, Alg *solution)
{
    uint32_t index = 0;
    for (uint32_t left = random_below(random, cross_count(solver, moves)) + 1; left > 0; index++)
        left -= solver->distances[index] == moves;
    index--;
    add_shortest(solver, (PruningEntry){index / PAIR_VALUES, index % PAIR_VALUES}, solution);
}
