#include "puzzles/cube/solvers.h"

#include "base/number.h"
#include "model/pieces.h"
#include "puzzles/cube/big/big.h"
#include "puzzles/cube/four/four.h"
#include "puzzles/cube/goals.h"
#include "puzzles/cube/nearby.h"
#include "puzzles/cube/reduced.h"
#include "puzzles/cube/three/three.h"
#include "puzzles/cube/two/numbering.h"
#include "search/holding.h"
#include "teach/teacher.h"

enum {
    /* For nearby_solve: a glance that every big cube gets, and some seconds when asked. */
    GLANCE_EFFORT = 200000,
    PROOF_EFFORT = 4000000,
    /* Below this, a limit is better met by trying every sequence than by reducing the cube. */
    SHORTEST_REDUCTION = 16,
    EFFORT_GROWTH = 5,
    MOST_REDUCTION_EFFORT = 125,
    LONGEST_4X4_SOLUTION = 55,
};

static SearchStatus solve_3x3(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                              Alg *solution)
{
    State cube = recolour_for_holding(puzzle, state, state_holding(puzzle, state));
    ThreeRequest three = {
        .max_moves = request->max_moves, .large = request->large, .control = request->control};
    return request->optimal ? three_solve_optimally(puzzle, &cube, &three, solution)
                            : three_solve(puzzle, &cube, &three, solution);
}

static bool meets_limit(const Puzzle *puzzle, const Alg *solution, const SolveRequest *request)
{
    return solution->count > 0 && alg_length(puzzle, solution) <= (size_t)request->max_moves;
}

static bool needs_exhaustive_search(const SolveRequest *request)
{
    return request->optimal || request->max_moves < SHORTEST_REDUCTION;
}

/* Reduces with more and more effort, until the solution is short enough. */
static void reduce_4x4(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                       Alg *solution)
{
    int most_effort = needs_exhaustive_search(request) ? 1 : MOST_REDUCTION_EFFORT;
    for (int effort = 1; effort <= most_effort && !meets_limit(puzzle, solution, request);
         effort *= EFFORT_GROWTH) {
        Alg found = {0};
        if (!four_solve(puzzle, state, effort, request->control, &found))
            break;
        solution_keep_shorter(puzzle, solution, found);
        search_report(request->control, 0, solution);
    }
}

/* Whether the scramble, read backwards, is clearly shorter than what big_solve finds. */
static bool has_short_scramble(const Puzzle *puzzle, const SolveRequest *request)
{
    static const size_t short_lengths[] = {[5] = 64, [6] = 115, [7] = 145};
    return request->scramble &&
           alg_length(puzzle, request->scramble) <= short_lengths[puzzle->layer_count];
}

static void reduce_larger(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                          Alg *solution)
{
    if (reduced_solve(puzzle, state, 1, solution) || request->optimal)
        return;
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Plan plan = {0};
    teacher_plan(teacher, state, &plan);
    add_without_rotations(puzzle, solution, &plan.moves);
    plan_free(&plan);
    teacher_free(teacher);

    if (has_short_scramble(puzzle, request))
        return;
    /* The taught solution is the shorter for some cubes that are nearly solved. */
    search_report(request->control, 0, solution);
    Alg found = {0};
    if (big_solve(puzzle, state, request->control, &found))
        solution_keep_shorter(puzzle, solution, found);
}

static SearchStatus solve_big(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                              Alg *solution)
{
    /* A well mixed cube is seen to be further than this in a millisecond or so. Only one that looks
     * near solved takes the glance's whole effort. */
    int depth = min_int(request->max_moves, 2 * puzzle->layer_count + 2);
    SearchStatus status =
        nearby_solve(puzzle, state, depth, GLANCE_EFFORT, request->control, solution);
    if (status == SEARCH_FOUND || (status == SEARCH_IMPOSSIBLE && depth == request->max_moves))
        return status;

    (puzzle->layer_count == 4 ? reduce_4x4 : reduce_larger)(puzzle, state, request, solution);
    if (search_cancelled(request->control))
        return SEARCH_CANCELLED;
    if (!request->optimal && meets_limit(puzzle, solution, request))
        return SEARCH_FOUND;
    if (!needs_exhaustive_search(request))
        return SEARCH_CANCELLED;

    Alg shortest = {0};
    status =
        nearby_solve(puzzle, state, request->max_moves, PROOF_EFFORT, request->control, &shortest);
    if (status != SEARCH_CANCELLED) {
        alg_free(solution);
        *solution = shortest;
    }
    return status;
}

static const FullTable table_2x2 = {two_numbering, two_tables};

const Solver solver_2x2 = {.solve = full_table_solve, .full_table = &table_2x2, .goals = goals_2x2};
const Solver solver_3x3 = {
    .solve = solve_3x3, .usual_limit = GODS_NUMBER, .uses_large_table = true, .goals = goals_3x3};
const Solver solver_4x4 = {.solve = solve_big, .usual_limit = LONGEST_4X4_SOLUTION};
const Solver solver_big_cube = {.solve = solve_big};
