#include "ui/screens/timer/timer.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "puzzles/list.h"
#include "ui/screens/replay/replay.h"

#include <stdlib.h>

static void *create(App *app)
{
    Timer *timer = allocate(1, sizeof *timer);
    timer->app = timer->dial.app = app;
    return timer;
}

static void destroy(void *self)
{
    Timer *timer = self;
    series_table_free(&timer->offered);
    scrambler_free(&timer->scrambler);
    alg_free(&timer->scramble);
    alg_free(&timer->previous);
    cross_solver_free(timer->crosses);
    logbook_free(&timer->shown);
    logbook_free(&timer->working);
    free(timer);
}

static void swap_scrambles(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    Alg shown = timer->scramble;
    timer->scramble = timer->previous;
    timer->previous = shown;
    timer->scrambled = alg_state(timer->puzzle, &timer->scramble);
}

static void next_scramble(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    alg_free(&timer->previous);
    timer->previous = scrambler_take(&timer->scrambler);
    swap_scrambles(timer, 0);
}

static void change_puzzle(Timer *timer)
{
    timer->puzzle = timer->app->puzzle;
    scrambler_start(&timer->scrambler, timer->app, timer->puzzle, random_next(&timer->app->random));
    alg_free(&timer->scramble);
    next_scramble(timer, 0);
}

static void enter(void *self, const void *data)
{
    Timer *timer = self;
    const char *group = data ? ((const TimerRequest *)data)->group : NULL;
    bool another_puzzle = timer->puzzle != timer->app->puzzle;
    if (another_puzzle)
        change_puzzle(timer);
    if (another_puzzle || group)
        timer_open_named(timer, group);
    else
        timer_edit(timer, (Edit){.kind = EDIT_REREAD});
    timer->just_solved = false;
    timer->dial.watch.inspection = timer->app->settings.values[SETTING_INSPECTION];
}

static void keep_solve(Timer *timer, Milliseconds time, Penalty penalty)
{
    Text scramble = {0};
    alg_format(timer->puzzle, &timer->scramble, &scramble);
    timer_edit(timer, (Edit){EDIT_ADD, .record = {.date = timer->app->host->calendar(),
                                                  .time = time,
                                                  .penalty = penalty,
                                                  .scramble = text_string(&scramble)}});
    text_free(&scramble);
    timer->last = (RecentSolve){.time = time, .penalty = penalty};
    timer->just_solved = timer->unkept = timer->has_timed = true;
    timer->row = 0;
    next_scramble(timer, 0);
}

static void keep_any_result(Timer *timer)
{
    if (dial_take_result(&timer->dial))
        keep_solve(timer, timer->dial.watch.clock.time, timer->dial.watch.clock.penalty);
}

static void leave(void *self)
{
    Timer *timer = self;
    keep_any_result(timer);
    dial_reset(&timer->dial);
}

static void start(void *self, int unused)
{
    (void)unused;
    dial_start(&((Timer *)self)->dial);
}

static void step_row(void *self, int way)
{
    timer_select(self, ((const Timer *)self)->row + way);
}

/* Pressing a penalty's key again takes the penalty away. */
static void toggle_penalty(void *self, int penalty)
{
    Timer *timer = self;
    Penalty *shown =
        timer->unkept ? &timer->last.penalty : &timer->shown.standing.recent[timer->row].penalty;
    *shown = *shown == (Penalty)penalty ? PENALTY_NONE : (Penalty)penalty;
    timer_edit(timer, (Edit){EDIT_PENALTY, .record.penalty = *shown});
}

static void delete_or_restore(void *self, int kind)
{
    Timer *timer = self;
    timer->just_solved = false;
    timer_edit(timer, (Edit){.kind = (EditKind)kind});
}

static bool accept_comment(void *self, const char *text, Error *error)
{
    (void)error;
    timer_edit(self, (Edit){EDIT_COMMENT, .record.comment = text});
    return true;
}

static void ask_comment(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    const Record *selected = &timer->shown.selected;
    bool known = !timer->unkept && selected->number && timer->row == timer->shown.row;
    app_prompt(timer->app, "Comment", known ? selected->comment : "", accept_comment);
}

static bool accept_time(void *self, const char *text, Error *error)
{
    Milliseconds time;
    Penalty penalty;
    if (!typed_time_parse(text, &time, &penalty, error))
        return false;
    keep_solve(self, time, penalty);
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
    Text text = {0};
    alg_format(timer->puzzle, &timer->scramble, &text);
    app_copy(timer->app, text_string(&text));
    text_free(&text);
}

static void open_solve(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    app_show(timer->app, &replay_screen, timer->puzzle->kind,
             &(ReplayRequest){&timer->shown.selected, &timer_screen});
}

static bool is_idle(const void *self)
{
    return !dial_is_busy(&((const Timer *)self)->dial);
}

static bool has_solve(const void *self)
{
    const Timer *timer = self;
    return is_idle(self) && (timer->unkept || timer->shown.standing.recent_count > 0);
}

static bool has_record(const void *self)
{
    const Timer *timer = self;
    return is_idle(self) && !timer->unkept && timer->shown.selected.number > 0;
}

static bool has_deleted(const void *self)
{
    const Timer *timer = self;
    return is_idle(self) && (timer->shown.deleted_count > 0 || timer->pending > 0);
}

static bool has_previous(const void *self)
{
    return is_idle(self) && ((const Timer *)self)->previous.count > 0;
}

static bool has_crosses(const void *self)
{
    return is_idle(self) && ((const Timer *)self)->puzzle->kind == PUZZLE_3X3;
}

static bool take_event(void *self, const Event *event)
{
    Timer *timer = self;
    keep_any_result(timer);
    bool taken = dial_event(&timer->dial, event);
    keep_any_result(timer);
    if (!taken && event->kind == EVENT_WHEEL && has_solve(timer))
        step_row(timer, event->wheel);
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
    timer_draw(timer, canvas, area);
    return NEVER;
}

static const Action actions[] = {
    DIAL_ACTIONS(start, is_idle),
    {"plus-two", "2 +", "+2", "Give or take back a +2", toggle_penalty, PENALTY_PLUS_TWO,
     has_solve},
    {"dnf", "d 3", "DNF", "Give or take back a DNF", toggle_penalty, PENALTY_DNF, has_solve},
    {"no-penalty", "1", NULL, "No penalty", toggle_penalty, PENALTY_NONE, has_solve},
    {"delete", "x Delete", "delete", "Delete the solve", delete_or_restore, EDIT_DELETE, has_solve},
    {"undo", "Backspace u", NULL, "Undo a deletion", delete_or_restore, EDIT_UNDELETE, has_deleted},
    {"comment", "n", "note", "Comment on the solve", ask_comment, 0, has_solve},
    {"enter-time", "e :", "type", "Type a time in", ask_time, 0, is_idle},
    {"inspection", "i", "inspection", "Inspection on or off", toggle_inspection, 0, is_idle},
    {"skip-scramble", "Right", "next", "Another scramble", next_scramble, 0, is_idle},
    {"previous-scramble", "Left", NULL, "The scramble before", swap_scrambles, 0, has_previous},
    {"up", "Up", NULL, "Select a later solve", step_row, -1, has_solve},
    {"down", "Down", NULL, "Select an earlier solve", step_row, 1, has_solve},
    {"replay", "r", "details", "Open the solve, to retry it", open_solve, 0, has_record},
    {"group", "s", NULL, "Change the group (session)", timer_offer_groups, 0, is_idle},
    {"crosses", "o", NULL, "Show the shortest crosses", timer_show_crosses, 0, has_crosses},
    {"hide-time", "h", NULL, "Hide the time while it runs", toggle_hiding, 0, is_idle},
    {"copy", "c", NULL, "Copy the scramble", copy_scramble, 0, is_idle},
};

const Screen timer_screen = {
    .title = "Timer",
    .rank = 60,
    .any_puzzle = true,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .awaits_release = awaits_release,
    .draw = draw,
};
