#include "teach/cases/solution.h"

/* Whether the moves solve the case, after some turn of the top. */
static bool solves(const Puzzle *puzzle, const Case *item, const Alg *moves)
{
    State state = case_state(puzzle, item, moves);
    return case_fit(puzzle, &item->goal, &item->looks, &state, &(CaseFit){0});
}

static bool refuse(const Puzzle *puzzle, const CaseSet *set, int index, const Alg *algorithm,
                   Error *error)
{
    const Case *item = &set->cases[index];
    State state = case_state(puzzle, item, algorithm);
    int other = case_recognise(puzzle, set, &state);
    if (other == NO_CASE)
        return FAIL(error, "the algorithm solves no case of %s; is a move missing?", set->title);
    Alg inverse = {0};
    alg_add_inverse(&inverse, algorithm);
    bool is_backwards = solves(puzzle, item, &inverse);
    alg_free(&inverse);
    return FAIL(error, "the algorithm solves %s, not %s%s", case_title(set, other).text, item->name,
                is_backwards ? "; it is backwards" : "");
}

bool case_check(const Puzzle *puzzle, const CaseSet *set, int index, const char *text,
                Alg *algorithm, Error *error)
{
    const Case *item = &set->cases[index];
    bool fits = algorithm_parse(puzzle, text, algorithm, error) &&
                algorithm_suit(puzzle, &item->goal, algorithm, error) &&
                (solves(puzzle, item, algorithm) || refuse(puzzle, set, index, algorithm, error));
    if (!fits)
        alg_free(algorithm);
    return fits;
}

bool case_solved_by(const Puzzle *puzzle, const CaseSet *set, const char *text, int *index,
                    Error *error)
{
    bool suits_a_goal = false;
    *index = NO_CASE;
    for (const Case *item = set->cases; item < set->cases + set->count && *index == NO_CASE;
         item++) {
        if (item > set->cases && item->goal.definition == item[-1].goal.definition)
            continue;
        Alg algorithm = {0};
        if (algorithm_parse(puzzle, text, &algorithm, error) &&
            algorithm_suit(puzzle, &item->goal, &algorithm, error)) {
            State state = case_state(puzzle, item, &algorithm);
            *index = case_recognise(puzzle, set, &state);
            suits_a_goal = true;
        }
        alg_free(&algorithm);
    }
    return *index != NO_CASE ||
           (suits_a_goal && FAIL(error, "the algorithm solves no case of %s", set->title));
}

/* Empty where there is none. */
static Alg own_algorithm(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book,
                         int index)
{
    Alg algorithm = {0};
    Text moves = {0};
    /* It was checked when it was stored, but a set's file may have been edited since. */
    if (algorithm_book_get(book, set->key, set->cases[index].id, &moves))
        case_check(puzzle, set, index, text_string(&moves), &algorithm, &(Error){0});
    text_free(&moves);
    return algorithm;
}

bool case_has_own(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book, int index)
{
    Alg algorithm = own_algorithm(puzzle, set, book, index);
    bool has_own = algorithm.count > 0;
    alg_free(&algorithm);
    return has_own;
}

Alg case_algorithm(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book, int index)
{
    Alg algorithm = own_algorithm(puzzle, set, book, index);
    if (algorithm.count == 0)
        alg_add_all(&algorithm, &set->cases[index].algorithm);
    return algorithm;
}

bool case_solve_as(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book, int index,
                   const State *state, CaseSolution *solution)
{
    const CaseGoal *goal = &set->cases[index].goal;
    Alg algorithm = case_algorithm(puzzle, set, book, index);
    CaseLooks looks = case_looks(puzzle, goal, &algorithm);
    CaseFit fit;
    if (!case_fit(puzzle, goal, &looks, state, &fit)) {
        alg_free(&algorithm);
        return false;
    }
    *solution = (CaseSolution){index, fit.holding, fit.before, algorithm, fit.after};
    return true;
}

bool case_solve(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book,
                const State *state, CaseSolution *solution)
{
    int index = case_recognise(puzzle, set, state);
    return index != NO_CASE && case_solve_as(puzzle, set, book, index, state, solution);
}

void case_solution_add(const Puzzle *puzzle, const CaseSolution *solution, Alg *moves)
{
    Alg all = {0};
    alg_add_holding(puzzle, &all, solution->holding);
    if (solution->before.amount)
        alg_add(&all, solution->before);
    alg_add_merged(puzzle, &all, solution->algorithm.moves[0]);
    for (size_t i = 1; i < solution->algorithm.count; i++)
        alg_add(&all, solution->algorithm.moves[i]);
    if (solution->after.amount)
        alg_add_merged(puzzle, &all, solution->after);
    alg_add_all(moves, &all);
    alg_free(&all);
}
