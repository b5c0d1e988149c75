#include "modes/train/drill.h"
#include "notation/notation.h"
#include "ui/screens/timer/timer.h"

static void add_crosses(const Puzzle *puzzle, const CrossSolver *solver, const char *heading,
                        const char *moves, Text *page)
{
    if (!*moves)
        return;
    Alg scramble = alg_of(puzzle, moves);
    text_printf(page, "%s\t%s\n", page->length ? "\n" : "", heading);
    bool faces_only = true;
    for (size_t i = 0; i < scramble.count; i++)
        faces_only &= scramble.moves[i].first == scramble.moves[i].last &&
                      move_length(puzzle, scramble.moves[i]) == 1;
    if (!faces_only)
        text_add(page, "Crosses are found only for a scramble of face turns.\n");
    for (int colour = 0; faces_only && colour < CUBE_COLOURS; colour++) {
        Alg solution = {0};
        cross_of_scramble(puzzle, solver, &scramble, (Colour)colour, &solution);
        text_printf(page, "%s, %zu\t", colour_name((Colour)colour),
                    alg_turn_count(puzzle, &solution));
        alg_format(puzzle, &solution, page);
        text_add(page, "\n");
        alg_free(&solution);
    }
    alg_free(&scramble);
}

static void show_page(Timer *timer)
{
    Text page = {0};
    add_crosses(timer->puzzle, timer->crosses, "The scramble before",
                scramble_queue_get(&timer->scrambles, 1), &page);
    add_crosses(timer->puzzle, timer->crosses, "This scramble", timer_scramble(timer), &page);
    app_page(timer->app, "Shortest crosses", text_string(&page));
    text_free(&page);
}

typedef struct {
    const Puzzle *puzzle;
    CrossSolver *solver;
} SolverJob;

static void make_solver(void *data, const atomic_bool *cancelled)
{
    SolverJob *job = data;
    job->solver = *cancelled ? NULL : cross_solver_create(job->puzzle);
}

static void take_solver(void *owner, void *data)
{
    Timer *timer = owner;
    SolverJob *job = data;
    timer->crosses = job->solver;
    job->solver = NULL;
    show_page(timer);
}

static void release_solver(void *data)
{
    cross_solver_free(((SolverJob *)data)->solver);
}

void timer_show_crosses(void *self, int unused)
{
    (void)unused;
    static const ComputationKind kind = {make_solver, take_solver, release_solver};
    Timer *timer = self;
    if (timer->crosses)
        show_page(timer);
    else
        computation_start(&timer->finding_crosses, &kind, &(SolverJob){.puzzle = timer->puzzle},
                          sizeof(SolverJob));
}
