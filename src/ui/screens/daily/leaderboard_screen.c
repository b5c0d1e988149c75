/* A host's board. It is also where a visitor chooses a name, or erases all that is theirs. */
#include "base/memory.h"
#include "base/number.h"
#include "modes/race/rivals.h"
#include "ui/screens/daily/leaderboard_view.h"
#include "ui/screens/daily/visitor.h"
#include "ui/screens/race/race_screen.h"
#include "ui/widgets/flow.h"

#include <stdio.h>
#include <stdlib.h>

enum { PODIUM = 3 };

typedef struct {
    App *app;
    DailyRequest problem;
    LeaderboardView view;
    RaceStandings race;
    bool is_loaded;
    bool is_reading, reads_again; /* One read runs at a time, however fast the days are turned. */
} BoardScreen;

typedef struct {
    BoardScreen *screen;
    const Visit *visit;
    const Store *own;
    DailyRequest problem;
    Leaderboard board;
    RaceStandings race;
    Player player; /* The owner, or another session, may have changed the name. */
    bool succeeded;
    Error error;
} Reading;

static void read_board(void *data)
{
    Reading *reading = data;
    const Visit *visit = reading->visit;
    reading->succeeded =
        roster_find(visit->roster, visit->player.key, &reading->player, &reading->error) &&
        leaderboard_read(&reading->board, visit, reading->own, reading->problem.day,
                         reading->problem.minimum, &reading->error) &&
        rivals_read_standings(visit, reading->problem.day, &reading->race, &reading->error);
}

static void reload(void *self, int unused);

static void take_board(void *data)
{
    Reading *reading = data;
    BoardScreen *screen = reading->screen;
    screen->is_reading = false;
    if (reading->player.id)
        visitor_update_name(screen->app, &reading->player);
    if (screen->reads_again) {
        leaderboard_free(&reading->board);
        reload(screen, 0);
    } else {
        leaderboard_view_show(&screen->view, reading->board);
        screen->race = reading->race;
        screen->is_loaded = reading->succeeded;
        if (!reading->succeeded)
            app_say(screen->app, PEN_BAD, "The board cannot be read: %s.", reading->error.message);
    }
}

static void reload(void *self, int unused)
{
    (void)unused;
    BoardScreen *screen = self;
    screen->reads_again = screen->is_reading;
    if (screen->is_reading)
        return;
    screen->is_reading = true;
    Reading reading = {screen, screen->app->host->visit, screen->app->store,
                       .problem = screen->problem};
    app_read_store(screen->app, read_board, take_board, &reading, sizeof reading);
}

static void open_board(BoardScreen *screen, DailyRequest problem)
{
    screen->problem = problem;
    screen->is_loaded = false;
    leaderboard_view_show(&screen->view, (Leaderboard){0});
    reload(screen, 0);
}

static bool has_earlier_day(const void *self)
{
    return daily_number(((const BoardScreen *)self)->problem.day) > 1;
}

static bool has_later_day(const void *self)
{
    const BoardScreen *screen = self;
    return screen->problem.day < daily_day(screen->app->host->calendar());
}

static void turn_day(void *self, int way)
{
    BoardScreen *screen = self;
    if ((way < 0 ? has_earlier_day : has_later_day)(screen))
        open_board(screen, (DailyRequest){screen->problem.day + way, screen->problem.minimum});
}

static void choose_level(void *self, int minimum)
{
    BoardScreen *screen = self;
    open_board(screen, (DailyRequest){screen->problem.day, minimum});
}

static void next_level(void *self, int unused)
{
    (void)unused;
    choose_level(self, daily_level_after(((const BoardScreen *)self)->problem.minimum));
}

/* Without the problem, the daily is shown as it was left. */
static void open_daily(void *self, int with_problem)
{
    BoardScreen *screen = self;
    app_go_to(screen->app, &daily_screen, with_problem ? &screen->problem : NULL);
}

static void open_race(void *self, int unused)
{
    (void)unused;
    const BoardScreen *screen = self;
    app_go_to(screen->app, &race_screen, &(RaceRequest){screen->problem.day, NULL});
}

static void select_row(void *self, int row)
{
    leaderboard_view_select(&((BoardScreen *)self)->view, row);
}

/* The board is often just as it was, so this says that the key was taken. */
static void refresh(void *self, int unused)
{
    reload(self, unused);
    app_say(((BoardScreen *)self)->app, PEN_TEXT, "The board is read again.");
}

static void step_row(void *self, int rows)
{
    select_row(self, ((const BoardScreen *)self)->view.selected + rows);
}

static void step_page(void *self, int way)
{
    step_row(self, way * ((const BoardScreen *)self)->view.rows);
}

static bool has_rows(const void *self)
{
    return ((const BoardScreen *)self)->view.board.count > 1;
}

static bool accept_name(void *self, const char *text, Error *error)
{
    return visitor_choose_name(((BoardScreen *)self)->app, text, reload, self, error);
}

static bool may_choose_name(const void *self)
{
    return !((const BoardScreen *)self)->app->host->visit->player.chose_name;
}

static void ask_name(void *self, int unused)
{
    (void)unused;
    app_prompt(((BoardScreen *)self)->app, "Your name, for good", "", accept_name);
}

static void answer_erase(void *self, int choice)
{
    if (choice > 0)
        visitor_erase(((BoardScreen *)self)->app);
}

static void ask_erase(void *self, int unused)
{
    (void)unused;
    /* The yes has no key, because x y is also what a hand that is still turning types. */
    static const MenuItem items[] = {{"No, keep everything", NULL, 'n'},
                                     {"Yes, erase it for good, and leave", NULL, 0}};
    app_menu(((BoardScreen *)self)->app, "Erase your name, results and solves?", items,
             COUNT_OF(items), 0, answer_erase);
}

static const Action actions[] = {
    {"cancel", "Esc", "daily", "Back to the daily", open_daily, false, NULL},
    {"choose-name", "m", NULL, "Choose your name, once", ask_name, 0, may_choose_name},
    {"left", "Left", "earlier", "The day before", turn_day, -1, has_earlier_day},
    {"right", "Right", "later", "The day after", turn_day, 1, has_later_day},
    {"accept", "Enter", "play it", "Play this problem", open_daily, true, NULL},
    {"refresh", "r", "refresh", "Read the board again", refresh, 0, NULL},
    {"race", ">", "race", "This day's race", open_race, 0, NULL},
    {"level", "n", NULL, "Minimum of 4, 5, 7 or 10", next_level, 0, NULL},
    {"up", "Up k", NULL, "Up the board", step_row, -1, has_rows},
    {"down", "Down j", NULL, "Down the board", step_row, 1, has_rows},
    {"page-up", "PageUp", NULL, NULL, step_page, -1, has_rows},
    {"page-down", "PageDown", NULL, NULL, step_page, 1, has_rows},
    {"first-row", "Home", NULL, "The top of the board", select_row, 0, has_rows},
    {"last-row", "End", NULL, NULL, select_row, INT32_MAX, has_rows},
    {"erase-me", "x", NULL, "Erase all that is yours", ask_erase, 0, NULL},
};

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_WHEEL)
        step_row(self, event->wheel);
    return event->kind == EVENT_WHEEL;
}

static void add_heading(Flow *flow, const BoardScreen *screen)
{
    flow_text(flow, PEN_BOLD, "Board ");
    flow_button(flow, "←", false, turn_day, -1);
    flow_text(flow, PEN_BOLD, "#%d ", daily_number(screen->problem.day));
    flow_text(flow, PEN_DIM, "%s ", day_name(screen->problem.day).text);
    flow_button(flow, "→", false, turn_day, 1);
    flow_text(flow, PEN_DIM, flow->area.width >= 60 ? "  minimum " : " ");
    for (size_t i = 0; i < COUNT_OF(daily_levels); i++) {
        char label[12];
        snprintf(label, sizeof label, "%d", daily_levels[i]);
        flow_button(flow, label, daily_levels[i] == screen->problem.minimum, choose_level,
                    daily_levels[i]);
    }
}

static void add_race(Flow *flow, const RaceStandings *race)
{
    flow_action(flow, "race", "race");
    for (int i = 0; i < min_int(race->count, PODIUM); i++) {
        const RaceStanding *standing = &race->fastest[i];
        char words[64];
        snprintf(words, sizeof words, "%d %s %s", i + 1, standing->name.text,
                 result_name(standing->time).text);
        flow_word(flow, standing->is_own ? PEN_ACCENT : PEN_TEXT, words);
        flow_gap(flow, ACTION_GAP);
    }
    flow_line(flow);
}

static void add_visitor(Flow *flow, const BoardScreen *screen)
{
    if (screen->is_loaded && screen->race.count > 0)
        add_race(flow, &screen->race);
    flow_text(flow, PEN_DIM, "You are ");
    flow_text(flow, PEN_BOLD, "%s   ", screen->app->host->visit->player.name.text);
    if (may_choose_name(screen))
        flow_action(flow, "choose-name", "choose a name");
    flow_action(flow, "erase-me", "erase me");
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    BoardScreen *screen = self;
    area = rect_centred(area, min_int(area.width - 2, LEADERBOARD_WIDTH), area.height);
    int gap = area.height >= 16;
    area = rect_inset(area, 0, gap);
    Flow heading = flow_in(screen->app, canvas, area), measure = flow_in(screen->app, NULL, area);
    add_heading(&heading, screen);
    add_visitor(&measure, screen);
    int above = flow_rows_used(&heading) + gap, below = flow_rows_used(&measure);
    Flow foot = flow_in(screen->app, canvas,
                        (Rect){area.x, area.y + area.height - below, area.width, below});
    add_visitor(&foot, screen);
    if (screen->is_loaded)
        leaderboard_view_draw(
            &screen->view, screen->app, canvas,
            (Rect){area.x, area.y + above, area.width, area.height - above - below},
            screen->problem.minimum, select_row);
    return NEVER;
}

static void destroy(void *self)
{
    leaderboard_free(&((BoardScreen *)self)->view.board);
    free(self);
}

static void enter(void *self, const void *request)
{
    open_board(self, *(const DailyRequest *)request);
}

const Screen leaderboard_screen = {
    .title = "Board",
    .under = &daily_screen,
    SCREEN_ACTIONS(actions),
    .size = sizeof(BoardScreen),
    .destroy = destroy,
    .enter = enter,
    .event = take_event,
    .draw = draw,
};
