#include "puzzles/cube/reading/shortest.h"

#include "search/general/move_set.h"
#include "search/general/searcher.h"

enum { TABLE_MEMORY = 16 << 20 };

bool add_shortest_way(const Puzzle *puzzle, const StepSearch *search, int holding,
                      const State *held, Alg *way)
{
    Question question = {.goal = search->goal,
                         .metric = search->moves ? METRIC_STM : METRIC_HTM,
                         .count = 1,
                         .memory = TABLE_MEMORY};
    if (search->moves)
        families_parse(puzzle, search->moves, &question.families, &(Error){0});
    Searcher *searcher = searcher_create(puzzle, question);
    Answer answer = {0};
    SolveRequest request = {.max_moves = search->longest, .optimal = true};
    bool found = searcher_solve(searcher, held, NULL, &request, &answer) == SEARCH_FOUND;
    if (found) {
        alg_add_holding(puzzle, way, holding);
        alg_add_all(way, &answer.solutions.items[0].moves);
    }
    solutions_free(&answer.solutions);
    searcher_free(searcher);
    return found;
}

void rotate_first(const Puzzle *puzzle, Alg *way, int holding)
{
    Alg rotated = {0};
    size_t next = 0;
    for (; next < way->count && move_is_rotation(puzzle, way->moves[next]); next++)
        alg_add(&rotated, way->moves[next]);
    alg_add_holding(puzzle, &rotated, holding);
    for (; next < way->count; next++)
        alg_add(&rotated, move_as_held(puzzle, holding, way->moves[next]));
    alg_free(way);
    *way = rotated;
}

const char *add_last_turn(const Puzzle *puzzle, const State *state, Alg *way)
{
    return solver_shortest_within(puzzle, state, 1, way) ? "" : NULL;
}
