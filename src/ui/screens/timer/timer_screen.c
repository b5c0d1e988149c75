#include "ui/screens/timer/timer.h"

#include "base/memory.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/list.h"
#include "ui/screens/replay/replay.h"

#include <stdlib.h>

static void destroy(void *self)
{
    Timer *timer = self;
    scrambler_free(&timer->scrambler);
    text_free(&timer->scramble);
    text_free(&timer->previous);
    cross_solver_free(timer->crosses);
    solve_list_free(&timer->solves);
    free(timer->wanted_group);
    free(timer);
}

static void swap_scrambles(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    Text shown = timer->scramble;
    timer->scramble = timer->previous;
    timer->previous = shown;
}

/* The scramble is empty until this finds it ready. A key that was typed ahead is `urgent`. */
static void receive_scramble(Timer *timer, bool urgent)
{
    if (timer->scramble.length == 0 && (urgent || scrambler_is_ready(&timer->scrambler)))
        timer->scramble = scrambler_take_text(&timer->scrambler);
}

static void next_scramble(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    if (timer->scramble.length > 0) {
        text_free(&timer->previous);
        swap_scrambles(timer, 0);
    }
    receive_scramble(timer, false);
}

static void follow_picker(Timer *timer)
{
    if (timer->puzzle == timer->app->puzzle)
        return;
    timer->puzzle = timer->app->puzzle;
    scrambler_start(&timer->scrambler, timer->app, timer->puzzle, random_next(&timer->app->random));
    text_free(&timer->scramble);
    text_free(&timer->previous);
}

static void take_records(void *self, int unchanged)
{
    (void)unchanged;
    Timer *timer = self;
    const Records *records = timer->solves.records;
    if (records->failed)
        app_say(timer->app, PEN_BAD, "The records cannot be read: %s.", records->error.message);
    timer_choose_first_group(timer);
    follow_picker(timer);
}

static void *create(App *app)
{
    Timer *timer = allocate(1, sizeof *timer);
    timer->app = timer->dial.app = app;
    timer->solves = (SolveList){.app = app, .loaded = take_records};
    return timer;
}

static void enter(void *self, const void *data)
{
    Timer *timer = self;
    const TimerRequest *request = data;
    if (request && request->group) {
        free(timer->wanted_group);
        timer->wanted_group = copy_string(request->group);
        timer->wants_any_puzzle = !request->puzzle_given;
    }
    timer->resumes |= timer->puzzle != timer->app->puzzle;
    follow_picker(timer);
    solve_list_open(&timer->solves);
    timer->fresh_id = 0;
    timer->dial.watch.inspection = timer->app->settings.values[SETTING_INSPECTION];
}

static void add_solve(Timer *timer, Milliseconds time, Penalty penalty)
{
    /* Until the records are read, it is not known which group the solve goes to. */
    solve_list_need_records(&timer->solves);
    receive_scramble(timer, true);
    const char *scramble = timer->unscrambled ? "" : text_string(&timer->scramble);
    timer->fresh_id = solve_list_add(&timer->solves, (Record){.date = timer->app->host->calendar(),
                                                              .time = time,
                                                              .penalty = penalty,
                                                              .scramble = scramble});
    timer->has_timed = true;
    next_scramble(timer, 0);
}

static void keep_any_result(Timer *timer)
{
    if (dial_take_result(&timer->dial))
        add_solve(timer, timer->dial.watch.clock.time, timer->dial.watch.clock.penalty);
}

static void leave(void *self)
{
    Timer *timer = self;
    keep_any_result(timer);
    dial_reset(&timer->dial);
    solve_list_close(&timer->solves);
    timer->awaits_crosses = false;
}

static void start(void *self, int unused)
{
    (void)unused;
    dial_start(&((Timer *)self)->dial);
}

static bool accept_time(void *self, const char *text, Error *error)
{
    Milliseconds time;
    Penalty penalty;
    if (!typed_time_parse(text, &time, &penalty, error))
        return false;
    add_solve(self, time, penalty);
    return true;
}

static void ask_time(void *self, int unused)
{
    (void)unused;
    app_prompt(((Timer *)self)->app, "Time (12.34, 1:02.33, 14.34+, DNF)", "", accept_time);
}

static void toggle_inspection(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    bool on = timer->dial.watch.inspection = !timer->dial.watch.inspection;
    app_set(timer->app, SETTING_INSPECTION, on);
    app_say(timer->app, PEN_TEXT,
            on ? "Inspection is on: 15 seconds, then +2, and DNF from 17." : "Inspection is off.");
}

static void toggle_hiding(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    timer->dial.hides_time = !timer->dial.hides_time;
    app_say(timer->app, PEN_TEXT, "The time is %s while it runs.",
            timer->dial.hides_time ? "hidden" : "shown");
}

static void copy_scramble(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    receive_scramble(timer, true);
    app_copy(timer->app, text_string(&timer->scramble));
}

static void open_solve(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    Record record;
    if (!solve_list_fetch(&timer->solves, timer->solves.row, &record))
        return;
    app_show(timer->app, &replay_screen, timer->puzzle->kind,
             &(ReplayRequest){&record, &timer_screen});
    record_free(&record);
}

static bool is_idle(const void *self)
{
    return !dial_is_busy(&((const Timer *)self)->dial);
}

static bool has_records(const void *self)
{
    return is_idle(self) && ((const SolveList *)self)->records;
}

static bool has_solve(const void *self)
{
    return is_idle(self) && solve_list_has_solve(self);
}

static bool can_undo(const void *self)
{
    return is_idle(self) && solve_list_can_undo(self);
}

static bool has_scramble(const void *self)
{
    return is_idle(self) && !((const Timer *)self)->unscrambled;
}

static bool has_previous(const void *self)
{
    return has_scramble(self) && ((const Timer *)self)->previous.length > 0;
}

static bool has_crosses(const void *self)
{
    return has_scramble(self) && puzzle_method(((const Timer *)self)->puzzle, CFOP);
}

static bool take_event(void *self, const Event *event)
{
    Timer *timer = self;
    timer->awaits_crosses &= event->kind != EVENT_KEY && event->kind != EVENT_PRESS;
    keep_any_result(timer);
    bool taken = dial_event(&timer->dial, event);
    keep_any_result(timer);
    if (!taken && event->kind == EVENT_WHEEL && has_solve(timer))
        solve_list_step(timer, event->wheel);
    return taken;
}

static bool awaits_release(const void *self)
{
    return ((const Timer *)self)->dial.watch.awaits_release;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Timer *timer = self;
    keep_any_result(timer);
    if (dial_is_busy(&timer->dial))
        return dial_draw_busy(&timer->dial, canvas, area);
    receive_scramble(timer, false);
    timer_draw(timer, canvas, area);
    return NEVER;
}

static const Action actions[] = {
    DIAL_ACTIONS(start, is_idle),
    {"plus-two", "2 +", "+2", "Give or take back a +2", solve_list_toggle_penalty, PENALTY_PLUS_TWO,
     has_solve},
    {"dnf", "d 3", "DNF", "Give or take back a DNF", solve_list_toggle_penalty, PENALTY_DNF,
     has_solve},
    {"no-penalty", "1", NULL, "Clear all penalties", solve_list_toggle_penalty, PENALTY_NONE,
     has_solve},
    {"delete", "x Delete", "delete", "Delete the solve", solve_list_delete, 0, has_solve},
    {"undo", "Backspace u", NULL, "Undo a deletion", solve_list_undo, 0, can_undo},
    {"comment", "n", "note", "Comment on the solve", solve_list_ask_comment, 0, has_solve},
    {"enter-time", "e :", "type", "Type a time in", ask_time, 0, is_idle},
    {"inspection", "i", "inspection", "Inspection on or off", toggle_inspection, 0, is_idle},
    {"skip-scramble", "Right", "next", "Another scramble", next_scramble, 0, has_scramble},
    {"previous-scramble", "Left", NULL, "The scramble before", swap_scrambles, 0, has_previous},
    {"up", "Up", NULL, "Select a later solve", solve_list_step, -1, has_solve},
    {"down", "Down", NULL, "Select an earlier solve", solve_list_step, 1, has_solve},
    {"replay", "r", "details", "Open the solve, to retry it", open_solve, 0, has_solve},
    {"group", "s", NULL, "Change the group (session)", timer_offer_groups, 0, has_records},
    {"crosses", "o", NULL, "Show the shortest crosses", timer_show_crosses, 0, has_crosses},
    {"hide-time", "h", NULL, "Hide the time while it runs", toggle_hiding, 0, is_idle},
    {"copy", "c", NULL, "Copy the scramble", copy_scramble, 0, has_scramble},
};

const Screen timer_screen = {
    .title = "Timer",
    .rank = 60,
    .any_puzzle = true,
    .needs_no_layers = true,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .awaits_release = awaits_release,
    .draw = draw,
};
