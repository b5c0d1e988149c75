#include "base/memory.h"
#include "ui/screens/daily/screens.h"
#include "ui/screens/daily/solving.h"

#include <stdlib.h>

static const MenuItem levels[LARGEST_MINIMUM + 1] = {
    {"3 or 4", "at random", '0'}, {"1 move", NULL, '1'},  {"2 moves", NULL, '2'},
    {"3 moves", NULL, '3'},       {"4 moves", NULL, '4'}, {"5 moves", NULL, '5'},
    {"6 moves", NULL, '6'},       {"7 moves", NULL, '7'}, {"8 moves", NULL, '8'},
    {"9 moves", NULL, '9'},       {"10 moves", NULL, 0},  {"11 moves", NULL, 0},
    {"12 moves", NULL, 0},
};

typedef struct {
    Solving solving;
    Random random;
    int level; /* An index into the levels, and so the minimum but for the first. */
    int number, solved;
    bool counted;
} Practice;

static void next_problem(void *self, int unused)
{
    (void)unused;
    Practice *practice = self;
    int minimum = practice->level;
    Random random = practice_random(&practice->random, &minimum);
    practice->number++;
    practice->counted = false;
    solving_open_problem(&practice->solving, random, minimum);
}

static void changed(Solving *solving)
{
    Practice *practice = (Practice *)solving;
    if (solving_is_solved(solving) && !practice->counted) {
        practice->counted = true;
        practice->solved++;
    }
}

static void choose_level(void *self, int level)
{
    ((Practice *)self)->level = level;
    next_problem(self, 0);
}

static void open_levels(void *self, int unused)
{
    (void)unused;
    Practice *practice = self;
    app_menu(practice->solving.app, "How far from solved?", levels, COUNT_OF(levels),
             practice->level, choose_level);
}

/* Refused in the middle of a problem, where a stray key would throw the work away. */
static void ask_for_next(void *self, int unused)
{
    const Solving *solving = self;
    if (solving_is_open(self) && solving->attempt.line.count > 0)
        app_say(solving->app, PEN_TEXT, "To skip this one, first start over with %s.",
                app_key(solving->app, "start-over").text);
    else
        next_problem(self, unused);
}

static bool has_no_hint(const void *self)
{
    return !solving_has_hint(self);
}

static const Action actions[] = {
    {"next-problem", "Space", "next", "The next problem", ask_for_next, 0, NULL},
    SOLVING_ACTIONS,
    {"cancel", "Esc", "daily", "Back to the daily", app_go_up, 0, has_no_hint},
    {"level", "n", "level", "Choose the minimum", open_levels, 0, NULL},
};

static void *create(App *app)
{
    Practice *practice = allocate(1, sizeof *practice);
    solving_create(&practice->solving, app);
    practice->solving.changed = changed;
    practice->random = random_seeded(random_next(&app->random));
    return practice;
}

static void destroy(void *self)
{
    solving_free(self);
    free(self);
}

static void enter(void *self, const void *asked)
{
    Practice *practice = self;
    const PracticeRequest *request = asked;
    if (request) {
        practice->level = request->minimum;
        practice->random = random_seeded(request->seed);
    }
    if (request || practice->number == 0)
        next_problem(practice, 0);
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Practice *practice = self;
    Flow flow = solving_draw(&practice->solving, canvas, area);
    flow_text(&flow, PEN_BOLD, "Problem %d  ", practice->number);
    flow_button(&flow, levels[practice->level].name, false, open_levels, 0);
    if (practice->solved)
        flow_text(&flow, PEN_DIM, " %d done", practice->solved);
    flow_space(&flow, 7);
    flow_solving(&flow, &practice->solving);
    if (solving_is_solved(practice))
        flow_action(&flow, "next-problem", "for another");
    return board_next_frame(&practice->solving.board, NEVER);
}

const Screen practice_screen = {
    .title = "Practice",
    .under = &daily_screen,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .event = solving_event,
    .puzzle = solving_puzzle,
    .turn = solving_turn,
    .move_count = solving_move_count,
    .draw = draw,
};
