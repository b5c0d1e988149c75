#include "search/general/searcher.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "model/descriptor.h"
#include "search/holding.h"

#include <pthread.h>
#include <stdlib.h>

struct Searcher {
    const Puzzle *puzzle;
    Question question;
    bool must_be_shortest;
    pthread_mutex_t lock; /* Held to make the finder, which most solves never need. */
    Finder *finder;
};

static bool is_among(const Alg *families, Move move)
{
    for (size_t i = 0; i < families->count; i++)
        if (move_same_layers(families->moves[i], move))
            return move.amount % families->moves[i].amount == 0;
    return false;
}

static bool are_among(const Alg *families, const Alg *moves)
{
    for (size_t i = 0; i < moves->count; i++)
        if (!is_among(families, moves->moves[i]))
            return false;
    return true;
}

/* Whether the moves asked for are just those that the puzzle's own solver uses. Beyond three layers
 * they never are, as it also writes slices. */
static bool names_solvers_moves(const Puzzle *puzzle, const Question *question)
{
    Alg usual = {0};
    families_usual(puzzle, METRIC_HTM, false, &usual);
    bool same = usual.count == question->families.count && are_among(&question->families, &usual);
    alg_free(&usual);
    return same && puzzle->layer_count <= 3 && question->metric == METRIC_HTM;
}

Searcher *searcher_create(const Puzzle *puzzle, Question question)
{
    Searcher *searcher = allocate(1, sizeof *searcher);
    searcher->must_be_shortest = question.families.count || puzzle->type->solver->full_table;
    if (question.families.count && question.goal.whole && names_solvers_moves(puzzle, &question))
        alg_free(&question.families);
    /* Neither the inverse nor another holding gives a whole solution that is any shorter. */
    question.niss &= !question.goal.whole;
    question.any_colour &= !question.goal.whole || question.families.count;
    searcher->puzzle = puzzle;
    searcher->question = question;
    pthread_mutex_init(&searcher->lock, NULL);
    return searcher;
}

void searcher_free(Searcher *searcher)
{
    if (!searcher)
        return;
    finder_free(searcher->finder);
    alg_free(&searcher->question.families);
    pthread_mutex_destroy(&searcher->lock);
    free(searcher);
}

bool searcher_uses_solver(const Searcher *searcher)
{
    const Question *question = &searcher->question;
    return question->goal.whole && question->families.count == 0 && question->count == 1;
}

bool searcher_uses_scramble(const Searcher *searcher)
{
    return searcher->question.goal.whole || !searcher->puzzle->has_anchors;
}

static Finder *finder_of(Searcher *searcher)
{
    pthread_mutex_lock(&searcher->lock);
    if (!searcher->finder)
        searcher->finder = finder_create(searcher->puzzle, &searcher->question);
    pthread_mutex_unlock(&searcher->lock);
    return searcher->finder;
}

static int length_of(const Searcher *searcher, const Alg *moves)
{
    const Puzzle *puzzle = searcher->puzzle;
    Alg counted = *moves;
    if (searcher->question.any_auf) {
        Move top = target_top_turn(puzzle);
        counted.count -= counted.count && move_same_layers(moves->moves[counted.count - 1], top);
        if (counted.count && move_same_layers(moves->moves[0], top))
            counted = (Alg){.moves = moves->moves + 1, .count = counted.count - 1};
    }
    return metric_length(puzzle, searcher->question.metric, &counted);
}

/* Takes over the moves, and keeps them if they are the best so far. */
static void offer(const Searcher *searcher, Solutions *best, Alg moves)
{
    solutions_add(searcher->puzzle, best,
                  (Solution){.moves = moves, .length = length_of(searcher, &moves)});
    solutions_rank(best, 1);
}

/* For a puzzle's own solver, whose moves are empty also where it has found nothing. */
static void offer_result(const Searcher *searcher, Solutions *best, Alg moves, SearchStatus status)
{
    if (status == SEARCH_FOUND || moves.count)
        offer(searcher, best, moves);
    else
        alg_free(&moves);
}

/* Fills in an empty list. False where the scramble is unknown, or has moves that are not allowed.
 */
static bool undo_scramble(const Searcher *searcher, const Alg *scramble, Alg *moves)
{
    if (!scramble)
        return false;
    Alg inverse = {0};
    alg_add_inverse(&inverse, scramble);
    add_without_rotations(searcher->puzzle, moves, &inverse);
    alg_free(&inverse);
    const Alg *families = &searcher->question.families;
    if (families->count == 0 || are_among(families, moves))
        return true;
    alg_free(moves);
    return false;
}

/* Whether its solver is quick enough to be asked hundreds of times, and can prove a solution to be
 * a shortest. Those that can use a large table are. */
static bool has_quick_optimal_solver(const Puzzle *puzzle)
{
    return puzzle->type->solver->uses_large_table;
}

/* The puzzle's own solver counts in half turns. Its solutions after a few different openings vary
 * enough in other metrics that one of them often meets a limit. */
static void offer_quick_solutions(const Searcher *searcher, const State *state,
                                  const SolveRequest *request, Solutions *best)
{
    enum { MOST_OPENINGS = 300, OPENING_MOVES = 3 };
    const Puzzle *puzzle = searcher->puzzle;
    SolveRequest quick = {.max_moves = ANY_LENGTH, .large = request->large};
    Alg families = {0};
    families_usual(puzzle, METRIC_HTM, false, &families);
    Random random = random_seeded(1);
    int openings = has_quick_optimal_solver(puzzle) ? MOST_OPENINGS : 1;
    for (int i = 0; i < openings && (i == 0 || best->items[0].length > request->max_moves); i++) {
        Alg moves = {0}, rest = {0};
        for (int n = 0; i > 0 && n < OPENING_MOVES; n++) {
            Move move = families.moves[random_below(&random, (uint32_t)families.count)];
            alg_add_merged(puzzle, &moves, random_below(&random, 2) ? move : move_inverse(move));
        }
        State opened = *state;
        alg_apply(puzzle, &moves, &opened);
        solver_solve(puzzle, &opened, &quick, &rest);
        for (size_t n = 0; n < rest.count; n++)
            alg_add_merged(puzzle, &moves, rest.moves[n]);
        if (searcher->question.metric == METRIC_STM) {
            Alg sliced = {0};
            add_with_slices(puzzle, &sliced, &moves, puzzle->layer_count);
            offer(searcher, best, sliced);
        }
        offer(searcher, best, moves);
        alg_free(&rest);
    }
    alg_free(&families);
}

/* A turn after the solution does what the same turn before the scramble would. So the solver is
 * given each pair of AUFs in turn, and has to beat the best so far. */
static SearchStatus solve_each_auf(const Searcher *searcher, const State *state,
                                   const SolveRequest *request, Solutions *best)
{
    const Puzzle *puzzle = searcher->puzzle;
    State upright = recolour_for_holding(puzzle, state, state_holding(puzzle, state));
    Move top = target_top_turn(puzzle);
    int steps = puzzle->step_count;
    int enough = request->optimal ? 0 : request->max_moves;
    for (int pair = 0; pair < steps * steps && best->items[0].length > enough; pair++) {
        Move before = move_with_amount(puzzle, top, pair % steps);
        Move after = move_with_amount(puzzle, top, pair / steps);
        Permutation position = permutation_of_state(puzzle, &upright);
        permutation_precede(puzzle, &position, after);
        State turned = state_solved(puzzle);
        state_permute(puzzle, &turned, &position);
        state_turn(puzzle, &turned, before);
        /* What one pair rules out says nothing of the others, so no progress is passed on. */
        SearchControl control = request->control ? *request->control : (SearchControl){0};
        control.progress = NULL;
        SolveRequest shorter = {.max_moves = min_int(request->max_moves, best->items[0].length - 1),
                                .optimal = request->optimal,
                                .large = request->large,
                                .control = &control};
        Alg found = {0}, moves = {0};
        SearchStatus status = solver_solve(puzzle, &turned, &shorter, &found);
        if (before.amount)
            alg_add(&moves, before);
        alg_add_all(&moves, &found);
        if (after.amount)
            alg_add(&moves, after);
        alg_free(&found);
        if (status == SEARCH_FOUND)
            offer(searcher, best, moves);
        else
            alg_free(&moves);
        if (status == SEARCH_CANCELLED)
            return status;
    }
    if (best->items[0].length <= request->max_moves)
        return SEARCH_FOUND;
    solutions_free(best);
    return SEARCH_IMPOSSIBLE;
}

/* Searches in full. If that is cancelled with nothing found, the known solution stands. That is
 * taken over, and may be NULL. */
static SearchStatus search_beyond(Searcher *searcher, const Scrambled *scrambled,
                                  const SolveRequest *request, Alg *known, Answer *answer)
{
    if (known)
        search_report(request->control, 0, known);
    SearchStatus status =
        finder_solve(finder_of(searcher), scrambled, request->max_moves, request->control, answer);
    if (known && status == SEARCH_CANCELLED && answer->solutions.count == 0)
        offer(searcher, &answer->solutions, *known);
    else if (known)
        alg_free(known);
    return status;
}

/* For any one solution of the whole puzzle, in another metric or with free AUFs. */
static SearchStatus solve_whole(Searcher *searcher, const Scrambled *scrambled,
                                const SolveRequest *request, Answer *answer)
{
    const Puzzle *puzzle = searcher->puzzle;
    Finder *finder = finder_of(searcher);
    int near = min_int(request->max_moves, finder_quick_length(finder));
    SearchStatus status = finder_solve(finder, scrambled, near, request->control, answer);
    if (status != SEARCH_IMPOSSIBLE || near == request->max_moves)
        return status;
    Solutions *best = &answer->solutions;
    Alg undoing = {0};
    if (undo_scramble(searcher, request->scramble, &undoing))
        offer(searcher, best, undoing);
    offer_quick_solutions(searcher, scrambled->state, request, best);
    if (!request->optimal && best->items[0].length <= request->max_moves)
        return SEARCH_FOUND;
    if (searcher->question.metric == METRIC_HTM && has_quick_optimal_solver(puzzle))
        return solve_each_auf(searcher, scrambled->state, request, best);
    Alg known = {0};
    alg_add_all(&known, &best->items[0].moves);
    solutions_free(best);
    return search_beyond(searcher, scrambled, request, &known, answer);
}

SearchStatus searcher_solve(Searcher *searcher, const State *state, const Permutation *permutation,
                            const SolveRequest *request, Answer *answer)
{
    const Question *question = &searcher->question;
    Scrambled scrambled = {state, permutation, request->scramble};
    SolveRequest asked = *request;
    asked.optimal |= searcher->must_be_shortest;
    if (searcher_uses_solver(searcher) && question->metric == METRIC_HTM && !question->any_auf) {
        Alg moves = {0};
        SearchStatus status = solver_solve(searcher->puzzle, state, &asked, &moves);
        offer_result(searcher, &answer->solutions, moves, status);
        return status;
    }
    if (searcher_uses_solver(searcher) && !searcher->puzzle->type->solver->full_table)
        return solve_whole(searcher, &scrambled, &asked, answer);
    Alg undoing = {0};
    bool known = question->goal.whole && undo_scramble(searcher, request->scramble, &undoing);
    return search_beyond(searcher, &scrambled, &asked, known ? &undoing : NULL, answer);
}
