#include "search/general/shorten.h"

#include "base/number.h"
#include "search/general/finder.h"

enum { TABLE_BYTES = 256 << 20 };

static SearchStatus replace_by_shortest(const Puzzle *puzzle, const State *state, int max_moves,
                                        const SearchControl *control, Alg *solution)
{
    if (max_moves == 0)
        return SEARCH_IMPOSSIBLE;
    Question question = {.goal = goal_whole(puzzle), .count = 1, .memory = TABLE_BYTES};
    Finder *finder = finder_create(puzzle, &question);
    Answer answer = {0};
    SearchStatus status =
        finder_solve(finder, &(Scrambled){.state = state}, max_moves, control, &answer);
    if (status == SEARCH_FOUND) {
        alg_free(solution);
        alg_add_all(solution, &answer.solutions.items[0].moves);
    }
    solutions_free(&answer.solutions);
    finder_free(finder);
    return status;
}

SearchStatus shorten_solution(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                              int glance, int deepest, Alg *solution)
{
    int length = (int)alg_length(puzzle, solution);
    if (length == 0)
        return SEARCH_FOUND;
    bool fits = length <= request->max_moves, will_do = fits && !request->optimal;
    int wanted = min_int(length - 1, request->max_moves);
    int depth = min_int(wanted, will_do ? glance : deepest);
    SearchStatus status = replace_by_shortest(puzzle, state, depth, request->control, solution);
    if (status == SEARCH_FOUND || will_do)
        return SEARCH_FOUND;
    if (status == SEARCH_CANCELLED || depth < wanted)
        return SEARCH_CANCELLED;
    if (fits)
        return SEARCH_FOUND;
    alg_free(solution);
    return SEARCH_IMPOSSIBLE;
}
