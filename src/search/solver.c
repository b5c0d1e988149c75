#include "search/solver.h"

#include "model/descriptor.h"
#include "search/holding.h"

int solver_move_limit(const Puzzle *puzzle, int max_moves)
{
    int usual = puzzle->type->solver->usual_limit;
    return max_moves == ANY_LENGTH && usual ? usual : max_moves;
}

void solution_keep_shorter(const Puzzle *puzzle, Alg *solution, Alg candidate)
{
    if (solution->count > 0 && alg_length(puzzle, solution) <= alg_length(puzzle, &candidate)) {
        alg_free(&candidate);
        return;
    }
    alg_free(solution);
    *solution = candidate;
}

/* The solution that anyone could read off the scramble. Up to three layers, solutions are in
 * outer turns alone; beyond, a slice is easier to follow than the two blocks that it counts as. */
static Alg read_backwards(const Puzzle *puzzle, const Alg *scramble)
{
    Alg blocks = {0}, solution = {0};
    for (size_t i = scramble->count; i-- > 0;)
        if (puzzle->layer_count > 3)
            alg_add(&blocks, move_inverse(scramble->moves[i]));
        else
            add_as_blocks(puzzle, &blocks, move_inverse(scramble->moves[i]));
    add_without_rotations(puzzle, &solution, &blocks);
    alg_free(&blocks);
    return solution;
}

SearchStatus solver_solve(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                          Alg *solution)
{
    const Solver *solver = puzzle->type->solver;
    SolveRequest limited = *request;
    limited.max_moves = solver_move_limit(puzzle, request->max_moves);
    /* A table of every position gives a shortest solution in any case. */
    if (!request->scramble || solver->full_table || state_is_solved(puzzle, state))
        return solver->solve(puzzle, state, &limited, solution);

    Alg known = read_backwards(puzzle, request->scramble);
    int length = (int)alg_length(puzzle, &known);
    bool suffices = length <= limited.max_moves;
    /* The search then only has to find something better, or to prove that there is nothing. */
    if (suffices)
        limited.max_moves = request->optimal ? length - 1 : solver_move_limit(puzzle, ANY_LENGTH);
    if (request->optimal)
        search_report(request->control, 0, &known);
    SearchStatus status = solver->solve(puzzle, state, &limited, solution);
    if (status == SEARCH_IMPOSSIBLE && !suffices) {
        alg_free(&known);
        return status;
    }
    solution_keep_shorter(puzzle, solution, known);
    return suffices && (!request->optimal || status == SEARCH_IMPOSSIBLE) ? SEARCH_FOUND : status;
}

bool solver_shortest_within(const Puzzle *puzzle, const State *state, int max_moves, Alg *solution)
{
    SolveRequest request = {.max_moves = max_moves, .optimal = true};
    if (solver_solve(puzzle, state, &request, solution) == SEARCH_FOUND)
        return true;
    alg_free(solution);
    return false;
}
