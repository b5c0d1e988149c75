#include "search/full_table.h"

#include "model/pieces.h"
#include "search/blocks.h"
#include "search/holding.h"
#include "search/pruning_table.h"

#include <assert.h>

enum { UNREACHED_MOD3 = 3, LONGEST_PADDING = 20 };

typedef struct {
    const Puzzle *puzzle;
    Numbering numbering;
    uint32_t rows, columns;
    int turn_count;
    const uint16_t *row_moves, *column_moves;
    const uint8_t *distances_mod3;
} Lookup;

static Lookup lookup_for(const Puzzle *puzzle)
{
    const FullTable *table = puzzle->type->solver->full_table;
    Lookup lookup = {.puzzle = puzzle,
                     .numbering = table->numbering(puzzle),
                     .turn_count = deep_turn_count(puzzle),
                     .row_moves = table->contents};
    lookup.rows = lookup.numbering.major.coordinate.size * lookup.numbering.minor.coordinate.size;
    lookup.columns = lookup.numbering.column.coordinate.size;
    lookup.column_moves = lookup.row_moves + lookup.rows * lookup.turn_count;
    lookup.distances_mod3 =
        (const uint8_t *)(lookup.column_moves + lookup.columns * lookup.turn_count);
    return lookup;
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

static PruningEntry entry_after(const Lookup *lookup, PruningEntry entry, int turn)
{
    return (PruningEntry){lookup->row_moves[entry.row * lookup->turn_count + turn],
                          lookup->column_moves[entry.column * lookup->turn_count + turn]};
}

static int mod3_of(const Lookup *lookup, PruningEntry entry)
{
    return mod3_at(lookup->distances_mod3, entry.row * lookup->columns + entry.column);
}

/* A neighbour is one move nearer, as far or one further, so its distance modulo 3 says which. */
static void walk_down(const Lookup *lookup, PruningEntry entry, Alg *solution)
{
    while (entry.row || entry.column) {
        int nearer = (mod3_of(lookup, entry) + 2) % 3, turn = 0;
        while (mod3_of(lookup, entry_after(lookup, entry, turn)) != nearer)
            turn++;
        entry = entry_after(lookup, entry, turn);
        alg_add(solution, deep_turn(lookup->puzzle, turn));
    }
}

/* Finds a solution of exactly `length` moves, no two in a row about one axis, and writes it
 * backwards into `turns`. Each position tries the turns from a different one, so that no opening is
 * favoured. */
static bool find_of_length(const Lookup *lookup, PruningEntry entry, int distance, int length,
                           int last_axis, int *turns)
{
    if (distance > length || length == 0)
        return distance == 0;
    int first = (int)((entry.row + entry.column) % lookup->turn_count);
    for (int i = 0; i < lookup->turn_count; i++) {
        int turn = (first + i) % lookup->turn_count, axis = turn / (lookup->puzzle->step_count - 1);
        if (axis == last_axis)
            continue;
        PruningEntry next = entry_after(lookup, entry, turn);
        int change = (mod3_of(lookup, next) - distance % 3 + 4) % 3 - 1;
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
    if (mod3_of(&lookup, entry) == UNREACHED_MOD3)
        return SEARCH_IMPOSSIBLE;
    Alg turns = {0};
    walk_down(&lookup, entry, &turns);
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
        entry.column = random_below(random, lookup.columns);
    } while (mod3_of(&lookup, entry) == UNREACHED_MOD3);
    /* That gives the inverse of the position that was drawn, which is just as likely. */
    Alg turns = {0};
    walk_down(&lookup, entry, &turns);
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
