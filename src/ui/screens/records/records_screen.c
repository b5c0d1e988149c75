#include "ui/screens/records/records_screen.h"

#include "base/memory.h"
#include "ui/screens/replay/replay.h"
#include "ui/widgets/solve_actions.h"

#include <limits.h>
#include <stdlib.h>

enum { ALL_ROWS = INT_MAX / 2 };

static void step_page(void *self, int way)
{
    solve_list_step(self, way * ((RecordsScreen *)self)->page);
}

/* From one best it goes on to the next kind's. */
static void step_best(void *self, int unused)
{
    (void)unused;
    RecordsScreen *screen = self;
    const size_t *places = screen->solves.view->figures.best_at;
    bool there = places[screen->best] == solve_list_place(self, screen->solves.row) + 1;
    bool more = screen->best + 1 < STATISTIC_COUNT && places[screen->best + 1] > 0;
    screen->best = there && more ? screen->best + 1 : STATISTIC_SINGLE;
    records_go_to_best(screen, (int)screen->best);
}

static void toggle_plot(void *self, int unused)
{
    (void)unused;
    ((RecordsScreen *)self)->histogram ^= true;
}

static bool has_one_plot(const void *self)
{
    return solve_list_has_solve(self) && ((const RecordsScreen *)self)->one_plot;
}

static void show_weaknesses(void *self, int unused)
{
    (void)unused;
    const SolveList *solves = self;
    weaknesses_show(solves->app, solves->view);
}

static const char *why_not(const void *self, const Action *action)
{
    return action->run == solve_list_undo && solve_list_has_records(self) ? NOTHING_TO_UNDO : NULL;
}

static const Action actions[] = {
    UNDO_EDIT_ACTION("undo"),
    {"replay", "Enter r", "replay", "Replay and review the solve", records_replay, 0,
     solve_list_has_solve},
    {"weaknesses", "i", "improve", "The three things that cost you most", show_weaknesses, 0,
     solve_list_has_solve},
    {"group", "s", "group", "Choose a group, or all", records_offer_groups, 0,
     solve_list_has_records},
    STATISTICS_ACTIONS("statistics"),
    PENALTY_ACTIONS(solve_list_has_solve),
    COMMENT_ACTION,
    DELETE_ACTION,
    {"score", "= F8", NULL, "Set its moves or cubes", solve_list_ask_score, 0,
     solve_list_can_score},
    {"event", "w F2", NULL, "Choose an event", records_offer_events, 0, solve_list_has_records},
    CHANGE_GROUPS_ACTION,
    {"dates", "f F7", NULL, "Show only some dates", records_offer_dates, 0, solve_list_has_records},
    {"best", "b", "best", "Go to the best single, then each best average", step_best, 0,
     solve_list_has_solve},
    {"copy", "c", "copy", "Copy the time and scramble", records_copy, STATISTIC_SINGLE,
     solve_list_has_solve},
    {"copy-ao5", "5", NULL, "Copy the ao5 that ends here", records_copy, STATISTIC_AO5,
     solve_list_has_solve},
    {"copy-ao12", "C", NULL, "Copy the ao12 that ends here", records_copy, STATISTIC_AO12,
     solve_list_has_solve},
    {"plot", "h", "plot", "Trend or histogram", toggle_plot, 0, has_one_plot},
    OPEN_SOLVE_ACTION,
    {"previous-group", "Left", NULL, "The group before", records_step_group, -1,
     records_has_other_groups},
    {"next-group", "Right", NULL, "The next group", records_step_group, 1,
     records_has_other_groups},
    {"up", "Up k", NULL, "A later solve", solve_list_step, -1, solve_list_has_solve},
    {"down", "Down j", NULL, "An earlier solve", solve_list_step, 1, solve_list_has_solve},
    {"page-up", "PageUp", NULL, NULL, step_page, -1, solve_list_has_solve},
    {"page-down", "PageDown", NULL, NULL, step_page, 1, solve_list_has_solve},
    {"first", "Home", NULL, "The latest solve", solve_list_step, -ALL_ROWS, solve_list_has_solve},
    {"last", "End", NULL, "The earliest solve", solve_list_step, ALL_ROWS, solve_list_has_solve},
};

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_PASTE)
        replay_show_paste(((SolveList *)self)->app, event->text);
    return solve_list_event(self, event) || event->kind == EVENT_PASTE;
}

static void choose_first_group(void *self, int unchanged)
{
    RecordsScreen *screen = self;
    PuzzleKind puzzle = screen->solves.app->puzzle->kind;
    const RecordView *view = screen->solves.view;
    bool exists = view && (view->together || record_view_is_group(view));
    bool elsewhere = exists && view->series.puzzle != puzzle && view->series.puzzle != PUZZLE_OTHER;
    bool stays = screen->follows_timer ? !elsewhere : unchanged && screen->puzzle == puzzle;
    if (!exists || !stays)
        solve_list_show(&screen->solves, records_latest_group(screen, puzzle));
    else if (elsewhere) /* A group that has just been restored brings up its own puzzle. */
        app_pick_puzzle(screen->solves.app, puzzle = view->series.puzzle);
    screen->puzzle = puzzle;
    screen->follows_timer = false;
}

static void *create(App *app)
{
    RecordsScreen *screen = allocate(1, sizeof *screen);
    screen->solves =
        (SolveList){.app = app, .screen = &records_screen, .loaded = choose_first_group};
    return screen;
}

static void destroy(void *self)
{
    RecordsScreen *screen = self;
    solve_list_free(&screen->solves);
    plots_free(&screen->plots);
    text_free(&screen->span_name);
    free(screen);
}

static void enter(void *self, const void *request)
{
    (void)request;
    RecordsScreen *screen = self;
    const Series *group = screen->solves.app->timer_group;
    screen->follows_timer = group != NULL;
    if (group && !series_equal(group, &screen->solves.left_series))
        screen->solves.row = 0;
    solve_list_reopen(&screen->solves, group);
}

static void leave(void *self)
{
    solve_list_close(self);
}

const Screen records_screen = {
    .title = "Records",
    .rank = 70,
    .any_puzzle = true,
    .works_without_layers = true,
    SCREEN_ACTIONS(actions),
    .why_not = why_not,
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .draw = records_draw,
};
