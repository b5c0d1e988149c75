/* The searches of a problem's screen, which it never waits for. */
#include "base/memory.h"
#include "modes/daily/distance.h"
#include "ui/screens/daily/solving.h"

#include <stdlib.h>

/* A problem up to this minimum is proven sooner than a thread is started. */
enum { INSTANT_MINIMUM = 7 };

typedef enum { DRAW_PROBLEM, SHORTEN_ROUTE, REVIEW_LINE } Question;

struct Inquiry {
    Solving *solving;
    const Puzzle *cube;
    Question question;
    const atomic_bool *cancelled;
    Random random;
    Problem problem;
    Alg moves, shortest;
    bool exact;
    size_t shared;
};

static bool is_cancelled(void *context)
{
    return atomic_load(((const Inquiry *)context)->cancelled);
}

static void search(void *data, const atomic_bool *cancelled)
{
    Inquiry *inquiry = data;
    inquiry->cancelled = cancelled;
    SearchControl control = {.cancelled = is_cancelled, .context = inquiry};
    if (inquiry->question == DRAW_PROBLEM)
        inquiry->problem = problem_draw(inquiry->cube, &inquiry->random, inquiry->problem.minimum);
    else if (inquiry->question == SHORTEN_ROUTE)
        inquiry->exact = route_shorten(inquiry->cube, &inquiry->moves, &control);
    else
        inquiry->shared = line_review(inquiry->cube, &inquiry->problem, &inquiry->moves, &control,
                                      &inquiry->shortest);
}

static void begin(Solving *solving, const Problem *problem)
{
    quest_start(&solving->quest, solving->cube, problem);
    solving->ready = true;
    solving->inquired = false;
    if (solving->began)
        solving->began(solving);
    board_show(&solving->board, solving->cube, &solving->quest.history.state);
}

static void take_answer(Solving *solving, const Inquiry *inquiry)
{
    solving->inquiry = NULL;
    if (inquiry->question == DRAW_PROBLEM) {
        begin(solving, &inquiry->problem);
    } else if (inquiry->question == SHORTEN_ROUTE) {
        solving->quest.route.count = 0;
        alg_add_all(&solving->quest.route, &inquiry->moves);
        solving->quest.route_is_exact = inquiry->exact;
        if (solving_has_hint(solving))
            solving_hint(solving, 0);
    } else {
        alg_add_all(&solving->shortest, &inquiry->shortest);
        solving->shared = inquiry->shared;
    }
}

static void searched(void *data, bool cancelled)
{
    Inquiry *inquiry = data;
    if (!cancelled)
        take_answer(inquiry->solving, inquiry);
    alg_free(&inquiry->moves);
    alg_free(&inquiry->shortest);
    free(inquiry);
}

static void ask(Solving *solving, Inquiry inquiry)
{
    inquiry.solving = solving;
    inquiry.cube = solving->cube;
    solving->inquiry = allocate(1, sizeof inquiry);
    *solving->inquiry = inquiry;
    solving->inquired = true;
    app_compute(solving->app, search, searched, solving->inquiry);
}

void solving_drop_inquiry(Solving *solving)
{
    if (solving->inquiry)
        app_cancel(solving->app, solving->inquiry);
    solving->inquiry = NULL;
    solving->inquired = false;
    solving->shortest.count = 0;
}

void solving_pose(Solving *solving, Random random, int minimum)
{
    solving_drop_inquiry(solving);
    solving->ready = solving->hinting = false;
    solving->cleared = 0;
    if (minimum <= INSTANT_MINIMUM) {
        Problem problem = problem_draw(solving->cube, &random, minimum);
        begin(solving, &problem);
    } else {
        ask(solving,
            (Inquiry){.question = DRAW_PROBLEM, .random = random, .problem.minimum = minimum});
    }
}

void solving_inquire(Solving *solving)
{
    const Quest *quest = &solving->quest;
    if (solving->inquired)
        return;
    Inquiry inquiry = {.question = REVIEW_LINE, .problem = quest->problem};
    if (solving_is_solved(solving)) {
        alg_add_all(&inquiry.moves, &quest->line);
        ask(solving, inquiry);
    } else if (solving_has_hint(solving) && !quest->route_is_exact) {
        inquiry.question = SHORTEN_ROUTE;
        alg_add_all(&inquiry.moves, &quest->route);
        ask(solving, inquiry);
    }
}
