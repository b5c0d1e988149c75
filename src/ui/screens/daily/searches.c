/* The searches of a problem's screen, which it never waits for. */
#include "modes/daily/distance.h"
#include "ui/screens/daily/solving.h"

/* A problem up to this minimum is proven sooner than a thread is started. */
enum { INSTANT_MINIMUM = 7 };

typedef struct {
    const Puzzle *cube;
    Random random;
    Problem problem;
    Alg moves, shortest;
    bool exact;
    size_t shared;
} Search;

static void release(void *data)
{
    Search *search = data;
    alg_free(&search->moves);
    alg_free(&search->shortest);
}

static void generate_problem(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Search *search = data;
    search->problem = problem_generate(search->cube, &search->random, search->problem.minimum);
}

static void take_problem(void *owner, void *data)
{
    Solving *solving = owner;
    problem_attempt_start(&solving->attempt, solving->cube, &((const Search *)data)->problem);
    solving->ready = true;
    if (solving->began)
        solving->began(solving);
    board_show(&solving->board, solving->cube, &solving->attempt.history.state);
}

static void shorten_route(void *data, const atomic_bool *cancelled)
{
    Search *search = data;
    SearchControl control = computation_control(cancelled);
    search->exact = route_shorten(search->cube, &search->moves, &control);
}

static void take_route(void *owner, void *data)
{
    Solving *solving = owner;
    const Search *search = data;
    solving->attempt.route.count = 0;
    alg_add_all(&solving->attempt.route, &search->moves);
    solving->attempt.route_is_exact = search->exact;
    solving->searched = true;
    solving_pin_hint(solving);
}

static void review_line(void *data, const atomic_bool *cancelled)
{
    Search *search = data;
    SearchControl control = computation_control(cancelled);
    search->shared =
        line_review(search->cube, &search->problem, &search->moves, &control, &search->shortest);
}

static void take_review(void *owner, void *data)
{
    Solving *solving = owner;
    const Search *search = data;
    alg_add_all(&solving->shortest, &search->shortest);
    solving->shared = search->shared;
    solving->searched = true;
}

void solving_open_problem(Solving *solving, Random random, int minimum)
{
    static const ComputationKind generating = {generate_problem, take_problem, NULL};
    solving_drop_search(solving);
    solving->ready = solving->hinting = false;
    solving->cleared = 0;
    Search search = {solving->cube, random, .problem.minimum = minimum};
    if (minimum > INSTANT_MINIMUM) {
        computation_start(&solving->search, &generating, &search, sizeof search);
        return;
    }
    generate_problem(&search, NULL);
    take_problem(solving, &search);
}

void solving_search(Solving *solving)
{
    static const ComputationKind shortening = {shorten_route, take_route, release};
    static const ComputationKind reviewing = {review_line, take_review, release};
    const ProblemAttempt *attempt = &solving->attempt;
    bool solved = solving_is_solved(solving);
    if (solving->searched || solving->search.running ||
        !(solved || (solving_has_hint(solving) && !attempt->route_is_exact)))
        return;
    Search search = {solving->cube, .problem = attempt->problem};
    alg_add_all(&search.moves, solved ? &attempt->line : &attempt->route);
    computation_start(&solving->search, solved ? &reviewing : &shortening, &search, sizeof search);
}
