#include "search/solver.h"

#include "base/number.h"
#include "model/pieces.h"
#include "puzzles/cube/four/four.h"
#include "puzzles/cube/nearby.h"
#include "puzzles/cube/reduced.h"
#include "puzzles/cube/three/three.h"
#include "puzzles/list.h"
#include "search/frame.h"
#include "search/small.h"

enum {
    /* For nearby_solve: a glance that every big cube gets, and some seconds when asked. */
    GLANCE_EFFORT = 200000,
    PROOF_EFFORT = 4000000,
    /* Below this, a limit is better met by trying every sequence than by reducing the 4x4. */
    SHORTEST_REDUCTION = 16,
    EFFORT_GROWTH = 5,
    MOST_REDUCTION_EFFORT = 125,
};

static bool is_within(const Alg *solution, int max_moves)
{
    return solution->count <= (size_t)max_moves;
}

static void replace(Alg *solution, Alg better)
{
    alg_free(solution);
    *solution = better;
}

static SearchStatus solve_small(const Puzzle *puzzle, const State *state, int max_moves,
                                Alg *solution)
{
    small_solve(puzzle, state, solution);
    if (is_within(solution, max_moves))
        return SEARCH_FOUND;
    alg_free(solution);
    return SEARCH_IMPOSSIBLE;
}

static SearchStatus solve_3x3(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                              Alg *solution)
{
    State cube = frame_recolour(puzzle, state, state_holding(puzzle, state));
    ThreeRequest three = {
        .max_moves = request->max_moves, .large = request->large, .control = request->control};
    return request->optimal ? three_solve_optimally(puzzle, &cube, &three, solution)
                            : three_solve(puzzle, &cube, &three, solution);
}

/* Reduces with more and more effort, up to `most_effort`, until the solution is short enough. */
static SearchStatus reduce_4x4(const Puzzle *puzzle, const State *state,
                               const SolveRequest *request, int most_effort, Alg *solution)
{
    const SearchControl *control = request->control;
    for (int effort = 1; effort <= most_effort; effort *= EFFORT_GROWTH) {
        Alg found = {0};
        if (!four_solve(puzzle, state, effort, control, &found))
            break;
        if (effort == 1 || found.count < solution->count)
            replace(solution, found);
        else
            alg_free(&found);
        search_report(control, 0, solution);
        if (is_within(solution, request->max_moves))
            return SEARCH_FOUND;
    }
    return SEARCH_CANCELLED;
}

/* A well mixed cube is seen to be further than this in a millisecond or so. Only one that looks
 * near solved takes the glance's whole effort. */
static int glance_depth(const Puzzle *puzzle)
{
    return 2 * puzzle->layer_count + 2;
}

/* It looks twice as far as is allowed, because two turns may be written as one slice. */
static SearchStatus glance(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                           Alg *solution)
{
    int depth =
        min_int(2 * min_int(request->max_moves, glance_depth(puzzle)), glance_depth(puzzle));
    SearchStatus status =
        nearby_solve(puzzle, state, depth, GLANCE_EFFORT, request->control, solution);
    if (!is_within(solution, request->max_moves)) {
        alg_free(solution);
        return SEARCH_IMPOSSIBLE;
    }
    return status == SEARCH_IMPOSSIBLE && depth < request->max_moves ? SEARCH_CANCELLED : status;
}

static SearchStatus solve_big(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                              Alg *solution)
{
    SearchStatus status = glance(puzzle, state, request, solution);
    if (status != SEARCH_CANCELLED)
        return status;

    int max_moves = request->max_moves;
    bool exhaustive = request->optimal || max_moves < SHORTEST_REDUCTION;
    if (puzzle->kind == PUZZLE_4X4)
        status =
            reduce_4x4(puzzle, state, request, exhaustive ? 1 : MOST_REDUCTION_EFFORT, solution);
    else if (reduced_solve(puzzle, state, 1, solution) && is_within(solution, max_moves))
        status = SEARCH_FOUND;
    if (!exhaustive || (status == SEARCH_FOUND && !request->optimal))
        return status;

    Alg shortest = {0};
    status = nearby_solve(puzzle, state, max_moves, PROOF_EFFORT, request->control, &shortest);
    if (status != SEARCH_CANCELLED)
        replace(solution, shortest);
    return status;
}

int solver_move_limit(const Puzzle *puzzle, int max_moves)
{
    if (max_moves != ANY_LENGTH)
        return max_moves;
    return puzzle->kind == PUZZLE_3X3   ? GODS_NUMBER
           : puzzle->kind == PUZZLE_4X4 ? LONGEST_4X4_SOLUTION
                                        : ANY_LENGTH;
}

SearchStatus solver_solve(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                          Alg *solution)
{
    SolveRequest limited = *request;
    limited.max_moves = solver_move_limit(puzzle, request->max_moves);
    switch (puzzle->kind) {
    case PUZZLE_2X2:
    case PUZZLE_PYRAMINX:
        return solve_small(puzzle, state, limited.max_moves, solution);
    case PUZZLE_3X3:
        return solve_3x3(puzzle, state, &limited, solution);
    default:
        return solve_big(puzzle, state, &limited, solution);
    }
}

bool solver_shortest_within(const Puzzle *puzzle, const State *state, int max_moves, Alg *solution)
{
    SolveRequest request = {.max_moves = max_moves, .optimal = true};
    if (solver_solve(puzzle, state, &request, solution) == SEARCH_FOUND)
        return true;
    alg_free(solution);
    return false;
}
