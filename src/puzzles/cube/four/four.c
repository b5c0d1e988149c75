#include "puzzles/cube/four/four.h"

#include "base/memory.h"
#include "puzzles/cube/four/phase.h"
#include "puzzles/cube/reduced.h"
#include "search/holding.h"

#include <stdlib.h>

/* How many of its solutions each phase hands to the next, for each unit of effort. With more to
 * start from, the next phase finds a shorter total in hardly more time. */
enum { PHASE1_SOLUTIONS = 1200, PHASE2_SOLUTIONS = 70 };

/* A nearly solved cube has few solutions of any one length, so the search for more stops at this
 * many moves beyond the shortest. */
enum { MOST_EXTRA_MOVES = 2 };

static bool wants_more(const PartialSolutions *found, int total)
{
    return !lines_are_enough(found) &&
           (found->count == 0 || total <= found->lines[0].length + MOST_EXTRA_MOVES);
}

/* Replaces the lines with the shortest ones that extend them. False where it is cancelled. */
static bool run_phase(const ReductionPhase *phase, PartialSolutions *lines, int wanted,
                      const SearchControl *control)
{
    for (int i = 0; phase->measure && i < lines->count; i++)
        phase->measure(&lines->lines[i]);
    PartialSolutions found = {allocate((size_t)wanted, sizeof(PartialSolution)), 0, wanted};
    bool cancelled = false;
    for (int total = lines->lines[0].length; !cancelled && wants_more(&found, total); total++) {
        for (int i = 0; i < lines->count && !cancelled && !lines_are_enough(&found); i++) {
            const PartialSolution *line = &lines->lines[i];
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

static void add_line(const Puzzle *puzzle, const PartialSolution *line, Alg *moves)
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
    PartialSolutions lines = {allocate(1, sizeof(PartialSolution)), 1, 1};
    lines.lines[0].cubies = four_cubies_of_state(puzzle, &four_tables, state);
    bool reduced = run_phase(&four_phase1, &lines, PHASE1_SOLUTIONS * effort, control) &&
                   run_phase(&four_phase2, &lines, PHASE2_SOLUTIONS * effort, control) &&
                   run_phase(&four_phase3, &lines, 1, control);
    if (reduced)
        add_line(puzzle, &lines.lines[0], moves);
    free(lines.lines);
    return reduced;
}

bool four_solve(const Puzzle *puzzle, const State *state, int effort, const SearchControl *control,
                Alg *solution)
{
    Alg moves = {0};
    if (!reduce(puzzle, state, effort, control, &moves))
        return false;
    State reduced = *state;
    alg_apply(puzzle, &moves, &reduced);
    reduced_solve(puzzle, &reduced, effort, &moves);
    add_without_rotations(puzzle, solution, &moves);
    alg_free(&moves);
    return true;
}
