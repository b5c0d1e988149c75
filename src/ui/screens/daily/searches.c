/* The searches of a problem's screen, which it never waits for. */
#include "base/memory.h"
#include "modes/daily/distance.h"
#include "ui/screens/daily/solving.h"

#include <stdlib.h>

/* A problem up to this minimum is proven sooner than a thread is started. */
enum { INSTANT_MINIMUM = 7 };

typedef enum { DRAW_PROBLEM, SHORTEN_ROUTE, REVIEW_LINE } SearchKind;

struct ProblemSearch {
    Solving *solving;
    const Puzzle *cube;
    SearchKind kind;
    const atomic_bool *cancelled;
    Random random;
    Problem problem;
    Alg moves, shortest;
    bool exact;
    size_t shared;
};

static bool is_cancelled(void *context)
{
    return atomic_load(((const ProblemSearch *)context)->cancelled);
}

static void run_search(void *data, const atomic_bool *cancelled)
{
    ProblemSearch *search = data;
    search->cancelled = cancelled;
    SearchControl control = {.cancelled = is_cancelled, .context = search};
    if (search->kind == DRAW_PROBLEM)
        search->problem = problem_draw(search->cube, &search->random, search->problem.minimum);
    else if (search->kind == SHORTEN_ROUTE)
        search->exact = route_shorten(search->cube, &search->moves, &control);
    else
        search->shared = line_review(search->cube, &search->problem, &search->moves, &control,
                                     &search->shortest);
}

static void begin(Solving *solving, const Problem *problem)
{
    problem_attempt_start(&solving->attempt, solving->cube, problem);
    solving->ready = true;
    solving->searched = false;
    if (solving->began)
        solving->began(solving);
    board_show(&solving->board, solving->cube, &solving->attempt.history.state);
}

static void take_answer(Solving *solving, const ProblemSearch *search)
{
    solving->search = NULL;
    if (search->kind == DRAW_PROBLEM) {
        begin(solving, &search->problem);
    } else if (search->kind == SHORTEN_ROUTE) {
        solving->attempt.route.count = 0;
        alg_add_all(&solving->attempt.route, &search->moves);
        solving->attempt.route_is_exact = search->exact;
        if (solving_has_hint(solving))
            solving_pin_hint(solving);
    } else {
        alg_add_all(&solving->shortest, &search->shortest);
        solving->shared = search->shared;
    }
}

static void search_done(void *data, bool cancelled)
{
    ProblemSearch *search = data;
    if (!cancelled)
        take_answer(search->solving, search);
    alg_free(&search->moves);
    alg_free(&search->shortest);
    free(search);
}

static void ask(Solving *solving, ProblemSearch search)
{
    search.solving = solving;
    search.cube = solving->cube;
    solving->search = allocate(1, sizeof search);
    *solving->search = search;
    solving->searched = true;
    app_compute(solving->app, run_search, search_done, solving->search);
}

void solving_drop_search(Solving *solving)
{
    if (solving->search)
        app_cancel(solving->app, solving->search);
    solving->search = NULL;
    solving->searched = false;
    solving->shortest.count = 0;
}

void solving_open_problem(Solving *solving, Random random, int minimum)
{
    solving_drop_search(solving);
    solving->ready = solving->hinting = false;
    solving->cleared = 0;
    if (minimum <= INSTANT_MINIMUM) {
        Problem problem = problem_draw(solving->cube, &random, minimum);
        begin(solving, &problem);
    } else {
        ask(solving,
            (ProblemSearch){.kind = DRAW_PROBLEM, .random = random, .problem.minimum = minimum});
    }
}

void solving_search(Solving *solving)
{
    const ProblemAttempt *attempt = &solving->attempt;
    if (solving->searched)
        return;
    ProblemSearch search = {.kind = REVIEW_LINE, .problem = attempt->problem};
    if (solving_is_solved(solving)) {
        alg_add_all(&search.moves, &attempt->line);
        ask(solving, search);
    } else if (solving_has_hint(solving) && !attempt->route_is_exact) {
        search.kind = SHORTEN_ROUTE;
        alg_add_all(&search.moves, &attempt->route);
        ask(solving, search);
    }
}
