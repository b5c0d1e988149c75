#include "solve/four.h"

#include "base/memory.h"
#include "puzzle/pieces.h"
#include "solve/four/phase.h"
#include "solve/frame.h"
#include "solve/three.h"

#include <stdlib.h>

/* For each unit of effort. More lines to start from make a phase shorter, and hardly slower. */
enum { GATHERED_LINES = 1200, SORTED_LINES = 70, SHORTENING_EFFORT = 3000 };

/* Near solved there are few lines of any length, and much longer ones are of no use. */
enum { MOST_EXTRA_MOVES = 2 };

static bool wants_more(const Lines *found, int total)
{
    return !lines_are_enough(found) &&
           (found->count == 0 || total <= found->lines[0].length + MOST_EXTRA_MOVES);
}

/* Replaces the lines with the shortest ones that extend them. False where it is cancelled. */
static bool run_phase(const Phase *phase, Lines *lines, int wanted, const SearchControl *control)
{
    for (int i = 0; phase->measure && i < lines->count; i++)
        phase->measure(&lines->lines[i]);
    Lines found = {allocate((size_t)wanted, sizeof(Line)), 0, wanted};
    bool cancelled = false;
    for (int total = lines->lines[0].length; !cancelled && wants_more(&found, total); total++) {
        for (int i = 0; i < lines->count && !cancelled && !lines_are_enough(&found); i++) {
            const Line *line = &lines->lines[i];
            if (line->length + line->bound > total)
                continue;
            phase->extend(
                &(Extension){.line = line, .length = total - line->length, .found = &found});
            cancelled = search_cancelled(control);
        }
    }
    free(lines->lines);
    *lines = found;
    return !cancelled;
}

static void add_line(const Puzzle *puzzle, const Line *line, Alg *moves)
{
    for (const uint8_t *step = line->steps; step < line->steps + line->step_count; step++) {
        if (*step < FIRST_HOLDING_STEP)
            alg_add(moves, four_tables.moves[*step]);
        else
            alg_add_holding(puzzle, moves, four_tables.holdings[*step - FIRST_HOLDING_STEP]);
    }
}

static bool reduce(const Puzzle *puzzle, const State *state, int effort,
                   const SearchControl *control, Alg *moves)
{
    Lines lines = {allocate(1, sizeof(Line)), 1, 1};
    lines.lines[0].cubies = four_cubies_of_state(puzzle, &four_tables, state);
    bool reduced = run_phase(&gather_phase, &lines, GATHERED_LINES * effort, control) &&
                   run_phase(&sort_phase, &lines, SORTED_LINES * effort, control) &&
                   run_phase(&pair_phase, &lines, 1, control);
    if (reduced)
        add_line(puzzle, &lines.lines[0], moves);
    free(lines.lines);
    return reduced;
}

/* The 4x4's layer, row or column that stands for one of the 3x3's. */
static uint8_t widened(int index)
{
    return (uint8_t)(index < 2 ? index : 3);
}

static State as_3x3(const Puzzle *puzzle, const State *reduced, const Puzzle *three)
{
    State state = {0};
    for (int i = 0; i < three->place_count; i++) {
        const Place *place = &three->places[i];
        state.stickers[i] = reduced->stickers[puzzle_place(puzzle, place->face, widened(place->row),
                                                           widened(place->column))];
    }
    return frame_recolour(three, &state, state_holding(three, &state));
}

static void finish_as_3x3(const Puzzle *puzzle, const State *reduced, int effort, Alg *moves)
{
    Puzzle *three = puzzle_create(PUZZLE_3X3);
    State state = as_3x3(puzzle, reduced, three);
    ThreeRequest request = {.max_moves = GODS_NUMBER};
    Alg best = {0};
    three_solve(three, &state, &request, &best);
    while (best.count > 0) {
        Alg shorter = {0};
        request.max_moves = (int)best.count - 1;
        if (three_try(three, &state, &request, SHORTENING_EFFORT * effort, &shorter) !=
            SEARCH_FOUND) {
            alg_free(&shorter);
            break;
        }
        alg_free(&best);
        best = shorter;
    }
    for (size_t i = 0; i < best.count; i++) {
        Move move = best.moves[i];
        move.first = move.last = widened(move.first);
        alg_add(moves, move);
    }
    alg_free(&best);
    free(three);
}

bool four_solve(const Puzzle *puzzle, const State *state, int effort, const SearchControl *control,
                Alg *solution)
{
    Alg moves = {0};
    if (!reduce(puzzle, state, effort, control, &moves))
        return false;
    State reduced = *state;
    alg_apply(puzzle, &moves, &reduced);
    finish_as_3x3(puzzle, &reduced, effort, &moves);
    frame_add_unrotated(puzzle, solution, &moves);
    alg_free(&moves);
    return true;
}
