#include "search/full_table.h"

#include "model/pieces.h"
#include "search/blocks.h"
#include "search/exact_table.h"
#include "search/holding.h"

#include <assert.h>

enum { LONGEST_PADDING = 20 };

typedef struct {
    const Puzzle *puzzle;
    Numbering numbering;
    uint32_t rows;
    ExactTable table;
} Lookup;

static Lookup lookup_for(const Puzzle *puzzle)
{
    const FullTable *full = puzzle->type->solver->full_table;
    Numbering numbering = full->numbering(puzzle);
    uint32_t rows = numbering.major.coordinate.size * numbering.minor.coordinate.size;
    ExactTable table = {deep_turn_count(puzzle), numbering.column.coordinate.size,
                        .row_moves = full->contents};
    table.column_moves = table.row_moves + rows * table.move_count;
    table.distances_mod3 = (const uint8_t *)(table.column_moves + table.columns * table.move_count);
    return (Lookup){puzzle, numbering, rows, table};
}

static uint32_t aspect_of(const Aspect *aspect, const State *state)
{
    Cubies cubies = cubies_of_state(&aspect->pieces, state);
    return coordinate_get(&aspect->coordinate, &cubies);
}

static PruningEntry entry_of(const Lookup *lookup, const State *state)
{
    const Numbering *numbering = &lookup->numbering;
    uint32_t row = aspect_of(&numbering->major, state) * numbering->minor.coordinate.size +
                   aspect_of(&numbering->minor, state);
    return (PruningEntry){row, aspect_of(&numbering->column, state)};
}

static void add_shortest(const Lookup *lookup, PruningEntry entry, Alg *solution)
{
    uint8_t turns[LONGEST_WALK];
    for (int i = 0, length = exact_walk(&lookup->table, entry, turns); i < length; i++)
        alg_add(solution, deep_turn(lookup->puzzle, turns[i]));
}

/* Finds a solution of exactly `length` moves, no two in a row about one axis, and writes it
 * backwards into `turns`. Each position tries the turns from a different one, so that no opening is
 * favoured. */
static bool find_of_length(const Lookup *lookup, PruningEntry entry, int distance, int length,
                           int last_axis, int *turns)
{
    if (distance > length || length == 0)
        return distance == 0;
    const ExactTable *table = &lookup->table;
    int first = (int)((entry.row + entry.column) % table->move_count);
    for (int i = 0; i < table->move_count; i++) {
        int turn = (first + i) % table->move_count, axis = turn / (lookup->puzzle->step_count - 1);
        if (axis == last_axis)
            continue;
        PruningEntry next = exact_entry_after(table, entry, turn);
        int change = (exact_mod3(table, next) - distance % 3 + 4) % 3 - 1;
        turns[length - 1] = turn;
        if (find_of_length(lookup, next, distance + change, length - 1, axis, turns))
            return true;
    }
    return false;
}

/* Replaces a shortest solution with one of at least `length` moves. */
static void pad(const Lookup *lookup, PruningEntry entry, int length, Alg *solution)
{
    int turns[LONGEST_PADDING];
    while (!find_of_length(lookup, entry, (int)solution->count, length, -1, turns))
        length++;
    solution->count = 0;
    while (length-- > 0)
        alg_add(solution, deep_turn(lookup->puzzle, turns[length]));
}

/* The holding that anchored pieces show, or else the corner that the table's moves leave alone. */
static int holding_of(const Puzzle *puzzle, const State *state)
{
    if (puzzle->has_anchors)
        return state_holding(puzzle, state);
    CubieSet corners = cubie_set(puzzle, PIECE_CORNER);
    const Piece *still =
        &puzzle->pieces[corners.slots[__builtin_ctz(~full_table_moving_slots(&corners))]];
    for (int holding = 0;; holding++) {
        assert(holding < puzzle->holding_count);
        const uint8_t *landing = puzzle->holdings[holding].face_landing;
        int at_home = 0;
        for (const PlaceId *at = still->places; at < still->places + still->place_count; at++)
            at_home += landing[state->stickers[*at]] == puzzle->places[*at].face;
        if (at_home == still->place_count)
            return holding;
    }
}

/* Adds the turns that would bring the tips home, the last axis first. Tips disturb nothing, so
 * they can be made at any time. */
static void turn_tips(const Puzzle *puzzle, const State *state, Alg *solution)
{
    for (int axis = puzzle->axis_count - 1; axis >= 0; axis--) {
        PlaceId place = puzzle->by_layer[axis][0];
        for (int steps = 1; steps < puzzle->step_count; steps++) {
            Move turn = block_turn(puzzle, axis, 0, steps);
            if (puzzle->places[move_landing(puzzle, turn, place)].face == state->stickers[place])
                alg_add(solution, turn);
        }
    }
}

SearchStatus full_table_solve(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                              Alg *solution)
{
    Lookup lookup = lookup_for(puzzle);
    State upright = recolour_for_holding(puzzle, state, holding_of(puzzle, state));
    PruningEntry entry = entry_of(&lookup, &upright);
    if (exact_mod3(&lookup.table, entry) == UNREACHED_MOD3)
        return SEARCH_IMPOSSIBLE;
    Alg turns = {0};
    add_shortest(&lookup, entry, &turns);
    if ((int)turns.count < request->padded_length)
        pad(&lookup, entry, request->padded_length, &turns);
    /* Tips come first here so that they come last in a scramble, as is the custom. */
    if (puzzle->has_tips) {
        alg_apply(puzzle, &turns, &upright);
        turn_tips(puzzle, &upright, solution);
    }
    alg_add_all(solution, &turns);
    alg_free(&turns);
    if (solution->count <= (size_t)request->max_moves)
        return SEARCH_FOUND;
    alg_free(solution);
    return SEARCH_IMPOSSIBLE;
}

State full_table_random_state(const Puzzle *puzzle, Random *random)
{
    Lookup lookup = lookup_for(puzzle);
    PruningEntry entry;
    do {
        entry.row = random_below(random, lookup.rows);
        entry.column = random_below(random, lookup.table.columns);
    } while (exact_mod3(&lookup.table, entry) == UNREACHED_MOD3);
    /* That gives the inverse of the position that was drawn, which is just as likely. */
    Alg turns = {0};
    add_shortest(&lookup, entry, &turns);
    State state = alg_state(puzzle, &turns);
    alg_free(&turns);
    return state;
}

/* An impossible state can have the number of a possible one, but its solution then fails. */
bool full_table_reaches(const Puzzle *puzzle, const State *state)
{
    Alg solution = {0};
    full_table_solve(puzzle, state, &(SolveRequest){.max_moves = ANY_LENGTH}, &solution);
    State end = *state;
    alg_apply(puzzle, &solution, &end);
    alg_free(&solution);
    return state_is_solved(puzzle, &end);
}
