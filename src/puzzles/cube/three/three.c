/* Both solvers are one loop. The exhaustive search rules out a length at a time, while the
 * two-phase search, which is far quicker at finding, brings the best solution down to meet it. */
#include "puzzles/cube/three/three.h"

#include "base/number.h"
#include "puzzles/cube/three/searches.h"

enum {
    FEW_TURNS = 10,         /* Up to here a shortest solution costs next to nothing. */
    FIRST_LARGE_DEPTH = 13, /* At a smaller depth, the search takes less time than checking the
                               large table would. */
    /* Before a length is searched exhaustively, the two-phase search runs up to a phase 1 that is
       this many turns shorter. That finds most solutions of the length in a fraction of the time.
     */
    LEVEL_LAG = 3,
    LEVEL_LAG_WITH_LARGE = 4,
    /* Where a shortest solution is wanted, a larger table makes the exhaustive search cheaper, so
     * the two-phase search stops sooner. The lag is then the table's reach minus this. */
    REACH_MINUS_LAG = 4,
    HEAD_START = 4, /* It may run this much further until a first solution is found. */
    WORK_IN_A_UNIT = 200,
};

typedef struct {
    const Puzzle *puzzle;
    const ThreeRequest *request;
    bool shortest;
    ThreeSearches searches;
    SearchInput input;
    Budget budget;
    int ruled_out;
    int level; /* The two-phase search's next. */
    bool found;
    Alg *best;
} ThreeSolve;

static void keep(ThreeSolve *solver, const Path *path)
{
    solver->found = true;
    solver->best->count = 0;
    for (int i = 0; i < path_length(path); i++)
        alg_add_merged(solver->puzzle, solver->best, three_tables.moves[path_turn(path, i)]);
}

/* The longest solution that is still of interest. */
static int longest_wanted(const ThreeSolve *solver)
{
    return solver->found ? (int)solver->best->count - 1
                         : min_int(solver->request->max_moves, LONGEST_PATH);
}

static bool is_settled(const ThreeSolve *solver)
{
    return (solver->found && !solver->shortest) || longest_wanted(solver) <= solver->ruled_out;
}

static bool two_phase_is_next(const ThreeSolve *solver)
{
    int length = solver->ruled_out + 1 + (solver->found ? 0 : HEAD_START);
    const LargeTable *large = solver->request->large;
    int lag = !large             ? LEVEL_LAG
              : solver->shortest ? large->shape.reach - REACH_MINUS_LAG
                                 : LEVEL_LAG_WITH_LARGE;
    return solver->ruled_out >= FEW_TURNS &&
           solver->level <= min_int(length, longest_wanted(solver)) - lag;
}

static const LargeEntries *large_part(const ThreeSolve *solver, LargePart part)
{
    const LargeTable *large = solver->request->large;
    return large ? large->entries(large->context, part) : NULL;
}

static SearchStatus step_two_phase(ThreeSolve *solver, Path *path)
{
    solver->input.large = large_part(solver, LARGE_FINISH);
    SearchStatus status =
        solver->searches.two_phase(&solver->input, solver->level, longest_wanted(solver), path);
    solver->level += status == SEARCH_IMPOSSIBLE;
    return status;
}

static SearchStatus step_exhaustive(ThreeSolve *solver, Path *path)
{
    int depth = solver->ruled_out + 1;
    solver->input.large = depth >= FIRST_LARGE_DEPTH ? large_part(solver, LARGE_CORES) : NULL;
    ExhaustiveSearch *search =
        solver->input.large ? solver->searches.core_search : solver->searches.exhaustive;
    SearchStatus status = search(&solver->input, depth, path);
    solver->ruled_out += status == SEARCH_IMPOSSIBLE;
    return status;
}

static SearchStatus solve(const Puzzle *puzzle, const State *state, const ThreeRequest *request,
                          bool shortest, uint64_t work, Alg *solution)
{
    ThreeSolve solver = {.puzzle = puzzle,
                         .request = request,
                         .shortest = shortest,
                         .searches = three_searches(request->vectoring),
                         .budget = {.control = request->control, .limit = work},
                         .best = solution};
    Views views = views_of_state(puzzle, state);
    solver.input = (SearchInput){views, domino_bounds(&views), NULL, &solver.budget};
    solver.ruled_out = solver.input.bounds.solution - 1;
    solver.level = min_int(solver.input.bounds.nearest, FIRST_LEVEL_WITH_PRE_MOVES);
    while (!is_settled(&solver)) {
        if (solver.ruled_out >= FEW_TURNS)
            search_report(request->control, solver.ruled_out, solver.found ? solution : NULL);
        Path path;
        SearchStatus status = two_phase_is_next(&solver) ? step_two_phase(&solver, &path)
                                                         : step_exhaustive(&solver, &path);
        if (status == SEARCH_CANCELLED)
            return status;
        if (status == SEARCH_FOUND)
            keep(&solver, &path);
    }
    return solver.found ? SEARCH_FOUND : SEARCH_IMPOSSIBLE;
}

SearchStatus three_solve(const Puzzle *puzzle, const State *state, const ThreeRequest *request,
                         Alg *solution)
{
    return solve(puzzle, state, request, false, UINT64_MAX, solution);
}

SearchStatus three_try(const Puzzle *puzzle, const State *state, const ThreeRequest *request,
                       uint64_t effort, Alg *solution)
{
    uint64_t work = effort < UINT64_MAX / WORK_IN_A_UNIT ? effort * WORK_IN_A_UNIT : UINT64_MAX;
    return solve(puzzle, state, request, false, work, solution);
}

SearchStatus three_solve_optimally(const Puzzle *puzzle, const State *state,
                                   const ThreeRequest *request, Alg *solution)
{
    return solve(puzzle, state, request, true, UINT64_MAX, solution);
}
