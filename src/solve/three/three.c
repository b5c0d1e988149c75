/* Both solvers are one loop. The exhaustive search rules out a length at a time, while the
 * two-phase search, which is far quicker at finding, brings the best solution down to meet it. */
#include "solve/three.h"

#include "solve/three/searches.h"

enum {
    FEW_TURNS = 10,         /* Up to here a shortest solution costs next to nothing. */
    FIRST_LARGE_DEPTH = 13, /* Before it, the search is over sooner than the table is checked. */
    /* A level of the two-phase search that is this much less than a length finds most solutions of
     * that length, in a fraction of the exhaustive search's time. */
    LEVEL_LAG = 4,
    WORK_IN_A_UNIT = 200,
};

typedef struct {
    const Puzzle *puzzle;
    const ThreeRequest *request;
    bool shortest;
    TwoPhaseSearch *two_phase;
    ExhaustiveSearch *exhaustive;
    Scrambled scrambled;
    Budget budget;
    int ruled_out;
    int level; /* The two-phase search's next. */
    bool found;
    Alg *best;
} Solver;

static bool has_vectors(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

static void keep(Solver *solver, const Path *path)
{
    solver->found = true;
    solver->best->count = 0;
    for (int i = 0; i < path_length(path); i++)
        alg_add_merged(solver->puzzle, solver->best, turn_move(solver->puzzle, path_turn(path, i)));
}

/* The longest solution that is still of interest. */
static int longest_wanted(const Solver *solver)
{
    int allowed = solver->request->max_moves;
    return solver->found            ? (int)solver->best->count - 1
           : allowed < LONGEST_PATH ? allowed
                                    : LONGEST_PATH;
}

static bool is_settled(const Solver *solver)
{
    return (solver->found && !solver->shortest) || longest_wanted(solver) <= solver->ruled_out;
}

/* With no solution yet, it is all the two-phase search's work; after that it keeps in step. */
static bool two_phase_is_next(const Solver *solver)
{
    if (solver->ruled_out < FEW_TURNS)
        return false;
    int length = solver->shortest ? solver->ruled_out + 1 : longest_wanted(solver);
    if (!solver->found && longest_wanted(solver) >= GODS_NUMBER)
        length = GODS_NUMBER;
    return solver->level <= length - LEVEL_LAG;
}

static const LargeEntries *large_part(const Solver *solver, LargePart part)
{
    const LargeTable *large = solver->request->large;
    return large ? large->entries(large->context, part) : NULL;
}

static SearchStatus step_two_phase(Solver *solver, Path *path)
{
    solver->scrambled.large = large_part(solver, LARGE_FINISH);
    SearchStatus status =
        solver->two_phase(&solver->scrambled, solver->level, longest_wanted(solver), path);
    solver->level += status == SEARCH_IMPOSSIBLE;
    return status;
}

static SearchStatus step_exhaustive(Solver *solver, Path *path)
{
    int depth = solver->ruled_out + 1;
    solver->scrambled.large =
        depth >= FIRST_LARGE_DEPTH ? large_part(solver, LARGE_DISTANCES) : NULL;
    SearchStatus status = solver->exhaustive(&solver->scrambled, depth, path);
    solver->ruled_out += status == SEARCH_IMPOSSIBLE;
    return status;
}

static SearchStatus solve(const Puzzle *puzzle, const State *state, const ThreeRequest *request,
                          bool shortest, uint64_t work, Alg *solution)
{
    bool vectors = !request->portable && has_vectors();
    Solver solver = {.puzzle = puzzle,
                     .request = request,
                     .shortest = shortest,
                     .two_phase = vectors ? two_phase_vector : two_phase_portable,
                     .exhaustive = vectors ? exhaustive_vector : exhaustive_portable,
                     .budget = {.control = request->control, .limit = work},
                     .ruled_out = -1,
                     .best = solution};
    solver.scrambled = (Scrambled){views_of_state(puzzle, state), NULL, &solver.budget};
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
