#include "puzzles/cube/reduced.h"

#include "base/number.h"
#include "model/pieces.h"
#include "puzzles/cube/cube.h"
#include "puzzles/cube/three/three.h"
#include "search/holding.h"

#include <stdlib.h>

enum { SHORTENING_EFFORT = 3000 };

/* The 3x3's row or column that one of the big cube is part of. */
static int narrowed(const Puzzle *puzzle, int line)
{
    return (line > 0) + (line == puzzle->layer_count - 1);
}

PlaceId reduced_place(const Puzzle *puzzle, PlaceId place)
{
    const Place *big = &puzzle->places[place];
    return (PlaceId)((big->face * 3 + narrowed(puzzle, big->row)) * 3 +
                     narrowed(puzzle, big->column));
}

Move reduced_lift_move(const Puzzle *puzzle, Move move)
{
    uint8_t far = (uint8_t)(puzzle->layer_count - 1);
    const uint8_t starts[] = {0, 1, far}, ends[] = {0, (uint8_t)(far - 1), far};
    return (Move){move.axis, starts[move.first], ends[move.last], move.amount};
}

/* False where some centre or edge is not whole. */
static bool read_as_3x3(const Puzzle *puzzle, const State *state, State *small)
{
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        small->stickers[reduced_place(puzzle, place)] = state->stickers[place];
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (small->stickers[reduced_place(puzzle, place)] != state->stickers[place])
            return false;
    return true;
}

static bool find_short_solution(const Puzzle *three, const State *held, int max_moves, int effort,
                                Alg *best)
{
    State state = recolour_for_holding(three, held, state_holding(three, held));
    ThreeRequest request = {.max_moves = min_int(max_moves, GODS_NUMBER)};
    bool found =
        max_moves >= GODS_NUMBER && three_solve(three, &state, &request, best) == SEARCH_FOUND;
    while (!found || best->count > 0) {
        Alg shorter = {0};
        if (found)
            request.max_moves = (int)best->count - 1;
        if (three_try(three, &state, &request, SHORTENING_EFFORT * effort, &shorter) !=
            SEARCH_FOUND)
            break;
        alg_free(best);
        *best = shorter;
        found = true;
    }
    return found;
}

bool reduced_solve(const Puzzle *puzzle, const State *state, int effort, Alg *moves)
{
    return reduced_solve_within(puzzle, state, GODS_NUMBER, effort, moves);
}

bool reduced_solve_within(const Puzzle *puzzle, const State *state, int max_moves, int effort,
                          Alg *moves)
{
    State small = {0};
    if (!read_as_3x3(puzzle, state, &small))
        return false;
    Puzzle *three = puzzle_of_type(&cube_3x3);
    Flaw flaw;
    Alg solution = {0};
    bool found = state_is_possible(three, &small, &flaw) &&
                 find_short_solution(three, &small, max_moves, effort, &solution);
    for (size_t i = 0; i < solution.count; i++)
        alg_add(moves, reduced_lift_move(puzzle, solution.moves[i]));
    alg_free(&solution);
    free(three);
    return found;
}
