#include "modes/train/drill.h"
#include "notation/notation.h"
#include "ui/screens/timer/timer.h"
#include "ui/widgets/cross_table.h"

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

static void show_page(void *self)
{
    const Timer *timer = self;
    Text page = {0};
    add_crosses(timer->puzzle, timer->crosses, "The scramble before",
                scramble_queue_get(&timer->scrambles, 1), &page);
    add_crosses(timer->puzzle, timer->crosses, "This scramble", timer_scramble(timer), &page);
    app_page(timer->app, "Shortest crosses", text_string(&page));
    text_free(&page);
}

void timer_show_crosses(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    if (timer->crosses)
        show_page(timer);
    else
        cross_table_make(&timer->finding_crosses, timer->puzzle, &timer->crosses, show_page);
}
