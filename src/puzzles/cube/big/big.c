#include "puzzles/cube/big/big.h"

#include "base/memory.h"
#include "model/pieces.h"
#include "puzzles/cube/big/beam.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduced.h"
#include "search/holding.h"

#include <stdlib.h>

/* A beam can be filled by positions that look near the goal and are not. It is then run again,
 * wider. */
enum { MOST_TRIES = 4, WIDENING = 3 };

/* The cube's own layer, row or column that stands for one of the 7x7's. */
static int own_line(const Puzzle *puzzle, int line)
{
    static const uint8_t lines[][LARGEST_CUBE] = {
        {0, 1, 2, 2, 2, 3, 4}, {0, 1, 2, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5, 6}};
    return lines[puzzle->layer_count - SMALLEST_BIG_CUBE][line];
}

static Move own_move(const Puzzle *puzzle, Move move)
{
    move.first = (uint8_t)own_line(puzzle, move.first);
    move.last = (uint8_t)own_line(puzzle, move.last);
    return move;
}

static State as_7x7(const Puzzle *puzzle, const State *held, const Puzzle *seven)
{
    State state = recolour_for_holding(puzzle, held, state_holding(puzzle, held)), large = {0};
    for (int i = 0; i < seven->place_count; i++) {
        const Place *place = &seven->places[i];
        large.stickers[i] = state.stickers[puzzle_place(
            puzzle, place->face, own_line(puzzle, place->row), own_line(puzzle, place->column))];
    }
    return large;
}

/* Replaces the lines with those that extend them through a stage. */
static void run_stage(BeamRequest request, BigLines *lines)
{
    for (int i = 0; request.stage->prepare && i < lines->count; i++)
        request.stage->prepare(request.seven, &lines->lines[i].state);
    request.width = request.stage->width;
    BigLines found = beam_search(&request, lines);
    for (int tries = 1;
         tries < MOST_TRIES && found.count == 0 && !search_cancelled(request.control); tries++) {
        free(found.lines);
        request.width *= WIDENING;
        found = beam_search(&request, lines);
    }
    free(lines->lines);
    *lines = found;
}

static BigLines reduce(const Puzzle *puzzle, const State *state, const SearchControl *control)
{
    Puzzle *seven = puzzle_of_geometry(cube_geometry, LARGEST_CUBE);
    BigLines lines = {allocate(1, sizeof(BigLine)), 1};
    lines.lines[0].state = as_7x7(puzzle, state, seven);
    BeamRequest request = {.seven = seven, .size = puzzle->layer_count, .control = control};
    for (request.stage = big_stages(request.size); request.stage->phase && lines.count > 0;
         request.stage++)
        run_stage(request, &lines);
    free(seven);
    return lines;
}

bool big_solve(const Puzzle *puzzle, const State *state, const SearchControl *control,
               Alg *solution)
{
    BigLines lines = reduce(puzzle, state, control);
    Alg moves = {0};
    for (int i = 0; lines.count > 0 && i < lines.lines[0].length; i++)
        alg_add(&moves, own_move(puzzle, lines.lines[0].moves[i]));
    State reduced = *state;
    alg_apply(puzzle, &moves, &reduced);
    bool solved = lines.count > 0 && reduced_solve(puzzle, &reduced, 1, &moves);
    if (solved)
        add_without_rotations(puzzle, solution, &moves);
    alg_free(&moves);
    free(lines.lines);
    return solved;
}
