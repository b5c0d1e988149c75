#include "base/memory.h"
#include "base/number.h"
#include "modes/daily/leaderboard.h"
#include "modes/daily/stats.h"
#include "notation/notation.h"
#include "ui/screens/daily/screens.h"
#include "ui/screens/daily/solving.h"
#include "ui/screens/race/race_screen.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Solving solving;
    DailyResults results;
    DailyRequest open;
    /* The day on which the problem was opened. A solve counts for that day, however long it
     * takes. */
    Day opened_on;
    bool unsaved, saved_as_open, unreadable;
    Day cursor;
} Daily;

static Day today(const Daily *daily)
{
    return daily_day(daily->solving.app->host->calendar());
}

static DailyResult *result_of_open(Daily *daily)
{
    return daily_results_entry(&daily->results, daily->open.day, daily->open.minimum);
}

/* Another game, or `cube daily --hint`, may have added to the results. */
static void catch_up(Daily *daily)
{
    App *app = daily->solving.app;
    Error error;
    bool read = daily_results_catch_up(&daily->results, app->store, &error);
    if (!read && !daily->unreadable)
        app_say(app, PEN_BAD, "Some past results may be missing: %s.", error.message);
    daily->unreadable = !read;
}

typedef struct {
    DailyResult
        result; /* Without its position, which is spelt out away from the screen's thread. */
    const Puzzle *cube;
    const Visit *visit;
    Alg moves;
    bool is_open;
} Saving;

static bool write_result(const Store *store, void *data, Error *error)
{
    const Saving *saving = data;
    DailyResult result = saving->result;
    alg_format(saving->cube, &saving->moves, &result.position);
    bool saved = saving->is_open ? daily_result_save(store, &result, true, error)
                                 : daily_result_submit(store, saving->visit, &result, error);
    text_free(&result.position);
    return saved;
}

static void free_saving(void *data)
{
    Saving *saving = data;
    text_free(&saving->result.solution);
    alg_free(&saving->moves);
}

static void describe_unsaved(const App *app, const void *data, Text *farewell)
{
    const DailyResult *result = &((const Saving *)data)->result;
    if (!result->record)
        return;
    text_printf(farewell, "To enter it later: %s daily --date %s --moves %d --play \"",
                app->host->visit ? "ssh cube@host" : "cube", day_name(result->day).text,
                result->minimum);
    text_add_safe(farewell, text_string(&result->solution));
    text_add(farewell, "\"\n");
}

static void save(Daily *daily, bool is_open)
{
    DailyResult *result = result_of_open(daily);
    Alg moves = history_moves(&daily->solving.attempt.history);
    /* The position is read only when the problem is opened again. */
    if (!is_open) {
        text_clear(&result->position);
        alg_format(daily->solving.cube, &moves, &result->position);
    }
    Saving saving = {*result, daily->solving.cube, daily->solving.app->host->visit,
                     .is_open = is_open};
    saving.result.solution = saving.result.position = (Text){0};
    text_add(&saving.result.solution, text_string(&result->solution));
    alg_add_all(&saving.moves, &moves);
    app_write(daily->solving.app,
              (Write){write_result, &saving, sizeof saving, "The day's result cannot be kept",
                      .replaces = is_open ? daily : NULL, .is_per_move = is_open,
                      .release = free_saving, .describe = is_open ? NULL : describe_unsaved});
    daily->unsaved = false;
    daily->saved_as_open = is_open;
}

/* Other changes are saved with the next picture, so that a long paste is one write. */
static void changed(Solving *solving)
{
    Daily *daily = (Daily *)solving;
    daily->unsaved = true;
    if (problem_attempt_is_solved(&solving->attempt) && !result_of_open(daily)->record)
        catch_up(daily);
    int record = result_of_open(daily)->record;
    daily_result_update(result_of_open(daily), &solving->attempt,
                        daily->opened_on == daily->open.day);
    if (result_of_open(daily)->record != record)
        save(daily, false);
}

static void began(Solving *solving)
{
    const DailyResult *result = result_of_open((Daily *)solving);
    Alg position = {0};
    if (alg_read_names(solving->cube, text_string(&result->position), &position))
        for (size_t i = 0; i < position.count; i++)
            problem_attempt_turn(&solving->attempt, position.moves[i]);
    alg_free(&position);
    daily_result_resume(result, &solving->attempt);
}

static void leave(void *self)
{
    Daily *daily = self;
    if (daily->unsaved || daily->saved_as_open)
        save(daily, false);
}

static void open_problem(Daily *daily, Day day, int minimum)
{
    leave(daily);
    catch_up(daily);
    if (day != daily->open.day || daily->opened_on != day)
        daily->opened_on = today(daily);
    daily->open = (DailyRequest){day, minimum};
    daily->solving.covered = false;
    solving_open_problem(&daily->solving, daily_random(day, minimum), minimum);
}

static void choose_level(void *self, int minimum)
{
    open_problem(self, ((const Daily *)self)->open.day, minimum);
}

static void next_level(void *self, int unused)
{
    (void)unused;
    choose_level(self, daily_level_after(((const Daily *)self)->open.minimum));
}

static void choose_day(void *self, int day)
{
    Daily *daily = self;
    Error error;
    if (daily_exists(day, daily->solving.app->host->calendar(), &error))
        open_problem(daily, day, daily->open.minimum);
    else
        app_say(daily->solving.app, PEN_WARNING, "%s.", error.message);
}

static void choose_cursor(void *self, int unused)
{
    (void)unused;
    choose_day(self, ((const Daily *)self)->cursor);
}

static void choose_today(void *self, int unused)
{
    (void)unused;
    choose_day(self, today(self));
}

static void move_cursor(void *self, int days)
{
    Daily *daily = self;
    Day first = daily->cursor - daily_number(daily->cursor) + 1;
    Day day = clamp_int(daily->cursor + days, first, today(daily));
    if (day == daily->cursor)
        app_say(daily->solving.app, PEN_TEXT,
                days > 0 ? "Later days are still to come." : "This was the first daily.");
    daily->cursor = day;
}

static void turn_month(void *self, int way)
{
    enum { LONGEST_MONTH = 31 };
    int day = date_from_day(((const Daily *)self)->cursor).day;
    move_cursor(self, way < 0 ? -day : LONGEST_MONTH + 1 - day);
}

static void toggle_calendar(void *self, int unused)
{
    (void)unused;
    Daily *daily = self;
    daily->solving.covered = !daily->solving.covered;
    daily->cursor = daily->open.day;
}

static void copy(void *self, int unused)
{
    (void)unused;
    Daily *daily = self;
    catch_up(daily);
    Text text = {0};
    daily_result_share(result_of_open(daily), daily_stats(&daily->results, today(daily)).streak,
                       &text);
    app_copy(daily->solving.app, text_string(&text));
    text_free(&text);
}

static void practise(void *self, int unused)
{
    (void)unused;
    app_go_to(((Daily *)self)->solving.app, &practice_screen, NULL);
}

static void open_race(void *self, int unused)
{
    (void)unused;
    const Daily *daily = self;
    App *app = daily->solving.app;
    Day day = daily->opened_on == daily->open.day ? today(daily) : daily->open.day;
    app_go_to(app, &race_screen, &(RaceRequest){day, NULL});
}

static bool take_event(void *self, const Event *event)
{
    return race_screen_take_paste(((Daily *)self)->solving.app, event) ||
           solving_event(self, event);
}

static void open_board(void *self, int unused)
{
    (void)unused;
    Daily *daily = self;
    App *app = daily->solving.app;
    DailyRequest problem = {daily->solving.covered ? daily->cursor : daily->open.day,
                            daily->open.minimum};
    app_go_to(app, &leaderboard_screen, &problem);
}

static bool is_on_host(const void *self)
{
    return ((const Daily *)self)->solving.app->host->visit != NULL;
}

static bool in_calendar(const void *self)
{
    return ((const Daily *)self)->solving.covered;
}

static bool at_problem(const void *self)
{
    return !in_calendar(self);
}

static bool is_not_today(const void *self)
{
    return ((const Daily *)self)->open.day != today(self);
}

static const Action actions[] = {
    {"accept", "Enter", "play this day", "Play this day's problem", choose_cursor, 0, in_calendar},
    {"cancel", "Esc", "back", "Back to the problem", toggle_calendar, 0, in_calendar},
    {"left", "Left", NULL, "The day before", move_cursor, -1, in_calendar},
    {"right", "Right", NULL, "The day after", move_cursor, 1, in_calendar},
    {"up", "Up", NULL, "A week earlier", move_cursor, -7, in_calendar},
    {"down", "Down", NULL, "A week later", move_cursor, 7, in_calendar},
    {"page-up", "PageUp", "earlier", "A month earlier", turn_month, -1, in_calendar},
    {"page-down", "PageDown", "later", "A month later", turn_month, 1, in_calendar},
    {"copy", "c", "copy result", "Copy the result", copy, 0, solving_is_solved},
    SOLVING_ACTIONS,
    {"board", "i", "board", "The board, and your name", open_board, 0, is_on_host},
    {"next-problem", "Space", "practice", "Practice: more problems", practise, 0, at_problem},
    {"level", "n", NULL, "Minimum of 4, 5, 7 or 10", next_level, 0, at_problem},
    {"calendar", "k", "calendar", "Past days and streaks", toggle_calendar, 0, at_problem},
    {"calendar", "k", NULL, NULL, toggle_calendar, 0, in_calendar},
    {"race", ">", "race", "Race: a full scramble", open_race, 0, at_problem},
    {"today", "j J", NULL, "Today's problem", choose_today, 0, is_not_today},
    {"copy", "c", NULL, "Copy the result", copy, 0, at_problem},
};

static void *create(App *app)
{
    Daily *daily = allocate(1, sizeof *daily);
    solving_create(&daily->solving, app);
    daily->solving.began = began;
    daily->solving.changed = changed;
    return daily;
}

static void destroy(void *self)
{
    Daily *daily = self;
    solving_free(&daily->solving);
    daily_results_free(&daily->results);
    free(daily);
}

static void enter(void *self, const void *asked)
{
    Daily *daily = self;
    const DailyRequest *request = asked;
    if (request)
        open_problem(daily, request->day, request->minimum);
    else if (!daily->open.minimum)
        open_problem(daily, today(daily), CLASSIC_MINIMUM);
    else
        catch_up(daily);
}

static void add_heading(Flow *flow, const Daily *daily)
{
    flow_text(flow, PEN_BOLD, "#%d ", daily_number(daily->open.day));
    flow_text(flow, PEN_DIM, "%s  ", day_name(daily->open.day).text);
    for (size_t i = 0; i < COUNT_OF(daily_levels); i++) {
        const DailyResult *result =
            daily_results_find(&daily->results, daily->open.day, daily_levels[i]);
        char label[16];
        snprintf(label, sizeof label, "%d%s", daily_levels[i],
                 result ? daily_result_badge(result) : "");
        flow_button(flow, label, daily_levels[i] == daily->open.minimum, choose_level,
                    daily_levels[i]);
    }
    flow_space(flow, 7);
}

static void add_record(Flow *flow, const Daily *daily)
{
    const DailyResult *result =
        daily_results_find(&daily->results, daily->open.day, daily->open.minimum);
    DailyStats stats = daily_stats(&daily->results, today(daily));
    if (result && result->record)
        flow_text(flow, PEN_TEXT, "Record %d   ", result->record);
    if (result && (result->record || result->hints))
        flow_text(flow, PEN_TEXT, "%d hint%s   ", result->hints, plural(result->hints));
    if (stats.streak)
        flow_text(flow, PEN_TEXT, "streak %d", stats.streak);
    flow_line(flow);
    Text wait = {0};
    daily_describe_wait(daily->solving.app->host->calendar(), &wait);
    if (is_not_today(daily))
        flow_action(flow, "today", "opens today's problem");
    else if (result && result->record)
        flow_text(flow, PEN_DIM, "The next one comes in %s.", text_string(&wait));
    else if (daily->solving.attempt.history.done == 0)
        flow_text(flow, PEN_DIM, "Turn with the buttons below, with the keys, or by dragging.");
    text_free(&wait);
}

static void add_visitor(Flow *flow, const Visit *visit)
{
    flow_line(flow);
    flow_text(flow, PEN_DIM, "You are ");
    flow_text(flow, PEN_TEXT, "%s  ", visit->player.name.text);
    flow_action(flow, "board", "board");
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Daily *daily = self;
    if (daily->unsaved)
        save(daily, true);
    if (daily->solving.covered) {
        calendar_draw(daily->solving.app, canvas, area, &daily->results,
                      (DailyRequest){daily->cursor, daily->open.minimum}, choose_day, turn_month);
        return NEVER;
    }
    Flow flow = solving_draw(&daily->solving, canvas, area);
    add_heading(&flow, daily);
    flow_solving(&flow, &daily->solving);
    if (!solving_has_hint(daily))
        add_record(&flow, daily);
    if (!solving_has_hint(daily) && is_on_host(daily))
        add_visitor(&flow, daily->solving.app->host->visit);
    flow_line(&flow);
    if (!solving_has_hint(daily))
        flow_action(&flow, "race", "race the day's full scramble");
    return board_next_frame(&daily->solving.board, NEVER);
}

const Screen daily_screen = {
    .title = "Daily",
    .rank = 20,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .puzzle = solving_puzzle,
    .turn = solving_turn,
    .move_count = solving_move_count,
    .draw = draw,
};
