#include "puzzles/cube/big/big.h"

#include "base/memory.h"
#include "base/number.h"
#include "model/pieces.h"
#include "puzzles/cube/big/beam.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduced.h"
#include "puzzles/cube/three/three.h"
#include "search/holding.h"

#include <stdlib.h>
#include <string.h>

/* A beam can be filled by positions that look near the goal and are not. It is then run again,
 * wider and for longer. */
enum { MOST_TRIES = 4, WIDENING = 3, PATIENCE = 5 };

/* For reduced_solve, shared among the lines. */
enum { FINISHING_EFFORT = 16 };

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

/* A 6x6 may be solved in any holding, so it is given the one that most of its centres are in. */
static int nearest_holding(const Puzzle *puzzle, const State *state)
{
    if (puzzle->has_anchors)
        return state_holding(puzzle, state);
    int best = 0, most = 0;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        State renamed = recolour_for_holding(puzzle, state, holding);
        int home = 0;
        for (int i = 0; i < puzzle->place_count; i++)
            home += puzzle_piece_at(puzzle, i)->kind == PIECE_CENTRE &&
                    renamed.stickers[i] == puzzle->places[i].face;
        if (home > most) {
            most = home;
            best = holding;
        }
    }
    return best;
}

static State as_7x7(const Puzzle *puzzle, const State *held, const Puzzle *seven)
{
    State state = recolour_for_holding(puzzle, held, nearest_holding(puzzle, held)), large = {0};
    for (int i = 0; i < seven->place_count; i++) {
        const Place *place = &seven->places[i];
        large.stickers[i] = state.stickers[puzzle_place(
            puzzle, place->face, own_line(puzzle, place->row), own_line(puzzle, place->column))];
    }
    return large;
}

/* Follows each line with itself after each rotation. The colours are renamed to suit, so that the
 * phase works on another axis of the cube. */
static void add_rotations(const Puzzle *seven, const char *rotations, BigLines *lines)
{
    size_t views = strlen(rotations) + 1;
    BigLine *all = allocate((size_t)lines->count * views, sizeof *all);
    for (size_t i = 0; i < (size_t)lines->count * views; i++) {
        all[i] = lines->lines[i / views];
        if (i % views == 0)
            continue;
        Move rotation = move_rotation(seven, rotations[i % views - 1] - 'x', 1);
        all[i].moves[all[i].count++] = rotation;
        state_turn(seven, &all[i].state, rotation);
        all[i].state =
            recolour_for_holding(seven, &all[i].state, holding_after(seven, 0, rotation));
    }
    free(lines->lines);
    *lines = (BigLines){all, lines->count * (int)views};
}

/* Replaces the lines with those that extend them through a stage. */
static void run_stage(BeamRequest request, BigLines *lines)
{
    add_rotations(request.seven, request.stage->rotations, lines);
    for (int i = 0; request.stage->prepare && i < lines->count; i++)
        request.stage->prepare(request.seven, &lines->lines[i].state);
    request.width = request.stage->width;
    request.patience = PATIENCE;
    BigLines found = beam_search(&request, lines);
    for (int tries = 1;
         tries < MOST_TRIES && found.count == 0 && !search_cancelled(request.control); tries++) {
        free(found.lines);
        request.width *= WIDENING;
        request.patience += PATIENCE;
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

/* Solves the 3x3 that each of the shortest lines leaves, and keeps the best in `best`. */
static bool finish(const Puzzle *puzzle, const State *state, const BigLines *lines,
                   const SearchControl *control, Alg *best)
{
    int count = 0, max_moves = GODS_NUMBER;
    while (count < min_int(lines->count, FINISHING_EFFORT) &&
           lines->lines[count].length == lines->lines[0].length)
        count++;
    for (int i = 0; i < count && max_moves >= 0 && !search_cancelled(control); i++) {
        const BigLine *line = &lines->lines[i];
        Alg moves = {0};
        for (int n = 0; n < line->count; n++)
            alg_add(&moves, own_move(puzzle, line->moves[n]));
        State reduced = *state;
        alg_apply(puzzle, &moves, &reduced);
        if (reduced_solve_within(puzzle, &reduced, max_moves, FINISHING_EFFORT / count, &moves)) {
            max_moves = (int)moves.count - line->count - 1;
            alg_free(best);
            alg_add_all(best, &moves);
        }
        alg_free(&moves);
    }
    return max_moves < GODS_NUMBER;
}

bool big_solve(const Puzzle *puzzle, const State *state, const SearchControl *control,
               Alg *solution)
{
    BigLines lines = reduce(puzzle, state, control);
    Alg moves = {0};
    bool solved = finish(puzzle, state, &lines, control, &moves);
    add_without_rotations(puzzle, solution, &moves);
    alg_free(&moves);
    free(lines.lines);
    return solved;
}
