#include "puzzles/cube/reduced.h"

#include "model/pieces.h"
#include "puzzles/cube/three/three.h"
#include "puzzles/list.h"
#include "search/frame.h"

#include <stdlib.h>

enum { SHORTENING_EFFORT = 3000 };

/* The layer, row or column that stands for one of the 3x3's. */
static uint8_t widened(const Puzzle *puzzle, int index)
{
    return (uint8_t)(index < 2 ? index : puzzle->layer_count - 1);
}

static int narrowed(const Puzzle *puzzle, int index)
{
    return (index > 0) + (index == puzzle->layer_count - 1);
}

/* The colour of the sticker that stands for one of the 3x3's. */
static uint8_t colour_for(const Puzzle *puzzle, const State *state, int face, int row, int column)
{
    return state
        ->stickers[puzzle_place(puzzle, face, widened(puzzle, row), widened(puzzle, column))];
}

static bool is_reduced(const Puzzle *puzzle, const State *state)
{
    for (int i = 0; i < puzzle->place_count; i++) {
        const Place *place = &puzzle->places[i];
        if (state->stickers[i] != colour_for(puzzle, state, place->face,
                                             narrowed(puzzle, place->row),
                                             narrowed(puzzle, place->column)))
            return false;
    }
    return true;
}

static State as_3x3(const Puzzle *puzzle, const State *reduced, const Puzzle *three)
{
    State state = {0};
    for (int i = 0; i < three->place_count; i++) {
        const Place *place = &three->places[i];
        state.stickers[i] = colour_for(puzzle, reduced, place->face, place->row, place->column);
    }
    return state;
}

static Alg short_solution(const Puzzle *three, const State *held, int effort)
{
    State state = frame_recolour(three, held, state_holding(three, held));
    ThreeRequest request = {.max_moves = GODS_NUMBER};
    Alg best = {0};
    three_solve(three, &state, &request, &best);
    while (best.count > 0) {
        Alg shorter = {0};
        request.max_moves = (int)best.count - 1;
        if (three_try(three, &state, &request, SHORTENING_EFFORT * effort, &shorter) !=
            SEARCH_FOUND)
            break;
        alg_free(&best);
        best = shorter;
    }
    return best;
}

bool reduced_solve(const Puzzle *puzzle, const State *state, int effort, Alg *moves)
{
    if (!is_reduced(puzzle, state))
        return false;
    Puzzle *three = puzzle_create(PUZZLE_3X3);
    State small = as_3x3(puzzle, state, three);
    Flaw flaw;
    bool possible = state_is_possible(three, &small, &flaw);
    Alg solution = possible ? short_solution(three, &small, effort) : (Alg){0};
    for (size_t i = 0; i < solution.count; i++) {
        Move move = solution.moves[i];
        move.first = move.last = widened(puzzle, move.first);
        alg_add(moves, move);
    }
    alg_free(&solution);
    free(three);
    return possible;
}
