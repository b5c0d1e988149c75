#include "modes/train/drill.h"
#include "notation/notation.h"
#include "ui/screens/timer/timer.h"

static void add_crosses(const Puzzle *puzzle, const CrossSolver *solver, const char *heading,
                        const Alg *scramble, Text *page)
{
    if (scramble->count == 0)
        return;
    text_printf(page, "%s\t%s\n", page->length ? "\n" : "", heading);
    for (int colour = 0; colour < CUBE_COLOURS; colour++) {
        Alg solution = {0};
        cross_of_scramble(puzzle, solver, scramble, (Colour)colour, &solution);
        text_printf(page, "%s, %zu\t", colour_name((Colour)colour),
                    alg_turn_count(puzzle, &solution));
        alg_format(puzzle, &solution, page);
        text_add(page, "\n");
        alg_free(&solution);
    }
}

void timer_show_crosses(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    if (!timer->crosses)
        timer->crosses = cross_solver_create(timer->puzzle);
    Text page = {0};
    add_crosses(timer->puzzle, timer->crosses, "The scramble before", &timer->previous, &page);
    add_crosses(timer->puzzle, timer->crosses, "This scramble", &timer->scramble, &page);
    app_page(timer->app, "Shortest crosses", text_string(&page));
    text_free(&page);
}
