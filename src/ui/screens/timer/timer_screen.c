#include "ui/screens/timer/timer.h"

#include "base/memory.h"
#include "puzzles/cube/cfop/cfop.h"
#include "records/multi_blind.h"
#include "ui/screens/records/records_screen.h"
#include "ui/widgets/solve_actions.h"

#include <stdlib.h>

static void destroy(void *self)
{
    Timer *timer = self;
    scramble_queue_free(&timer->scrambles);
    text_free(&timer->hour.draft);
    cross_solver_free(timer->crosses);
    solve_list_free(&timer->solves);
    free((char *)timer->request.group);
    series_free(&timer->event);
    free(timer);
}

static void step_scramble(void *self, int way)
{
    Timer *timer = self;
    timer->shown_cube = 0;
    scramble_queue_step(&timer->scrambles, way);
}

static void take_records(void *self, int unchanged)
{
    (void)unchanged;
    Timer *timer = self;
    const Records *records = timer->solves.records;
    if (records->failed)
        app_say(timer->app, PEN_BAD, "The records cannot be read: %s.", records->error.message);
    /* A solve that ended before the records came is still news. */
    RecordId fresh_id = timer->fresh_id;
    timer_choose_first_group(timer);
    timer->fresh_id = fresh_id;
}

static bool in_hour(const void *self)
{
    return ((const Timer *)self)->hour.running;
}

static bool is_busy(const void *self)
{
    return in_hour(self) || dial_is_busy(&((const Timer *)self)->dial);
}

static bool is_idle(const void *self)
{
    return !is_busy(self);
}

static void *create(App *app)
{
    Timer *timer = allocate(1, sizeof *timer);
    timer->app = timer->dial.app = app;
    timer->dial.event = &timer->event;
    timer->cubes = FEWEST_CUBES;
    timer->finding_crosses = (Computation){.app = app, .owner = timer};
    timer->solves = (SolveList){
        .app = app, .screen = &timer_screen, .is_busy = is_busy, .loaded = take_records};
    return timer;
}

static void enter(void *self, const void *data)
{
    Timer *timer = self;
    const TimerRequest *request = data;
    Series event = {.puzzle = timer->app->puzzle->kind};
    if (request) {
        free((char *)timer->request.group);
        timer->request = *request;
        timer->request.group = request->group ? copy_string(request->group) : NULL;
        timer->cubes = request->cubes ? request->cubes : timer->cubes;
    }
    if (request && request->event)
        series_set_event(&event, request->event);
    if (request || timer->puzzle != timer->app->puzzle) {
        timer->resumes = true;
        timer_set_event(timer, &event);
    }
    solve_list_open(&timer->solves);
    timer->fresh_id = 0;
}

static void keep_any_result(Timer *timer)
{
    const Stopwatch *watch = &timer->dial.watch;
    hour_tick(timer);
    if (!dial_take_result(&timer->dial))
        return;
    if (watch->limit > 0 && watch->clock.time == watch->limit) {
        app_say(timer->app, PEN_WARNING, "The time is up. The cubes that are solved still count.");
        app_play_turn_sound(timer->app);
    }
    Text splits = {0};
    splits_format(watch->splits, watch->split_count, &splits);
    timer_add_solve(timer, (Record){.time = watch->clock.time,
                                    .penalty = watch->clock.penalty,
                                    .splits = text_string(&splits)});
    text_free(&splits);
}

static void leave(void *self)
{
    Timer *timer = self;
    keep_any_result(timer);
    dial_reset(&timer->dial);
    solve_list_close(&timer->solves);
    if (timer->solves.left_series.group)
        timer->app->timer_group = &timer->solves.left_series;
    computation_cancel(&timer->finding_crosses);
}

static bool counts_moves(const Timer *timer)
{
    return timer->rules.unit == UNIT_MOVES;
}

static void start(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    timer_apply_rules(timer);
    if (counts_moves(timer))
        hour_start(timer);
    else
        dial_start(&timer->dial);
}

static bool accept_time(void *self, const char *text, Error *error)
{
    Record solve = {0};
    if (!typed_time_parse(text, &solve.time, &solve.penalty, error))
        return false;
    timer_add_solve(self, solve);
    return true;
}

static void ask_time(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    if (counts_moves(timer))
        app_prompt(timer->app, "Solution, its length, or DNF", "", hour_accept_untimed);
    else if (timer->rules.unit == UNIT_POINTS)
        app_prompt(timer->app, "Cubes and time (4/5 48:20)", "", timer_accept_attempt);
    else
        app_prompt(timer->app, "Time (12.34, 1:02.33, 14.34+, DNF)", "", accept_time);
}

static void ask_scramble(void *self, int unused)
{
    (void)unused;
    app_prompt(((Timer *)self)->app, "Your own scramble", "", timer_accept_scrambles);
}

static void toggle_inspection(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    bool on = !timer->app->settings.values[SETTING_INSPECTION];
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
    scramble_queue_receive(&timer->scrambles, true);
    app_copy(timer->app, timer_scramble(timer));
}

static bool is_timed(const void *self)
{
    return is_idle(self) && !counts_moves(self);
}

static bool has_timed_solve(const void *self)
{
    return is_timed(self) && solve_list_has_solve(self);
}

static bool has_inspection(const void *self)
{
    return is_idle(self) && !((const Timer *)self)->rules.no_inspection;
}

static bool has_cubes(const void *self)
{
    return is_idle(self) && ((const Timer *)self)->rules.unit == UNIT_POINTS;
}

static bool has_scramble(const void *self)
{
    return is_idle(self) && (((const Timer *)self)->scrambles.draws || *timer_scramble(self));
}

static bool has_previous(const void *self)
{
    return is_idle(self) && ((const Timer *)self)->scrambles.current > 0;
}

static bool has_crosses(const void *self)
{
    const Timer *timer = self;
    return has_inspection(timer) && timer->scrambles.draws && puzzle_method(timer->puzzle, CFOP);
}

/* A paste is not on the screen, so the place of a mistake is shown by the moves that lead to it. */
static void take_paste(Timer *timer, const char *text)
{
    enum { MOST_QUOTED = 24 };
    Error error;
    if (timer_accept_scrambles(timer, text, &error))
        return;
    const char *first = text + error.offset, *end = first + error.length;
    for (const char *next = first; error.length > 0 && end - next < MOST_QUOTED; next--) {
        first = next == text || next[-1] == ' ' || next[-1] == '\n' ? next : first;
        if (next == text || next[-1] == '\n')
            break;
    }
    if (error.length > 0 && error.length < MOST_QUOTED)
        app_say(timer->app, PEN_WARNING, "The paste is no scramble at the end of \"%.*s\": %s.",
                (int)(end - first), first, error.message);
    else
        app_say(timer->app, PEN_WARNING, "The paste is no scramble: %s.", error.message);
}

static bool take_event(void *self, const Event *event)
{
    Timer *timer = self;
    if (event->kind == EVENT_KEY || event->kind == EVENT_PRESS)
        computation_cancel(&timer->finding_crosses);
    keep_any_result(timer);
    solve_list_event(timer, event);
    if (in_hour(timer))
        return hour_take_event(timer, event);
    timer_apply_rules(timer);
    bool taken = !counts_moves(timer) && dial_event(&timer->dial, event);
    keep_any_result(timer);
    taken = taken || (is_idle(timer) && timer_take_score_key(timer, event));

    if (!taken && event->kind == EVENT_PASTE)
        take_paste(timer, event->text);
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
    scramble_queue_receive(&timer->scrambles, false);
    return timer_draw(timer, canvas, area);
}

/* A key that waits only for a first solve is listed, but not one that the event has no use for. */
static const char *why_not(const void *self, const Action *action)
{
    bool (*available)(const void *) = action->available;
    if (!is_idle(self) || !solve_list_has_records(self))
        return NULL;
    if (available == solve_list_has_solve || (available == has_timed_solve && is_timed(self)))
        return "There is no solve yet.";
    return available == solve_list_can_undo                  ? NOTHING_TO_UNDO
           : available == has_previous && has_scramble(self) ? "There is no earlier scramble."
                                                             : NULL;
}

static const Action actions[] = {
    DIAL_ACTIONS(start, is_idle),
    {"solution", "Enter e", "type the solution", "Type the solution", hour_ask_solution, 0,
     in_hour},
    {"stop-attempt", "Esc Backspace", "stop", "Give up, or drop the attempt", hour_offer_to_stop, 0,
     in_hour},
    /* Quitting or changing the puzzle would lose the hour and its scramble, so these ask first. */
    {"leave-attempt", "q p", NULL, NULL, hour_offer_to_stop, 0, in_hour},
    {"score", "= F8", "score", NULL, timer_ask_score, 0, solve_list_can_score},
    PENALTY_ACTIONS(has_timed_solve),
    DELETE_ACTION,
    UNDO_EDIT_ACTION(NULL),
    COMMENT_ACTION,
    {"enter-time", "e :", "type", "Type a result in", ask_time, 0, is_idle},
    {"event", "w F2", "event", "Choose an event", timer_offer_events, 0, solve_list_has_records},
    {"inspection", "i", "inspection", "Inspection on or off", toggle_inspection, 0, has_inspection},
    {"skip-scramble", "Right", "next", "Another scramble", step_scramble, 1, has_scramble},
    {"previous-scramble", "Left", NULL, "The scramble before", step_scramble, -1, has_previous},
    {"own-scramble", "y F7", NULL, "Type or paste a scramble", ask_scramble, 0, is_idle},
    {"cubes", "N F11", NULL, "Cubes in multi-blind", timer_offer_cubes, 0, has_cubes},
    {"previous-cube", "[ PageUp", NULL, NULL, timer_step_cube, -1, has_cubes},
    {"next-cube", "] PageDown", NULL, NULL, timer_step_cube, 1, has_cubes},
    {"all-cubes", "l L", NULL, NULL, timer_list_scrambles, 0, has_cubes},
    {"up", "Up", NULL, "Select a later solve", solve_list_step, -1, solve_list_has_solve},
    {"down", "Down", NULL, "Select an earlier solve", solve_list_step, 1, solve_list_has_solve},
    {"replay", "r", "details", "Open the solve, to retry it", records_replay, 0,
     solve_list_has_solve},
    {"group", "s", NULL, "Change the group (session)", timer_offer_groups, 0,
     solve_list_has_records},
    CHANGE_GROUPS_ACTION,
    {"phases", "f F3", NULL, "Time phases, with splits", timer_offer_phases, 0, is_timed},
    STATISTICS_ACTIONS(NULL),
    {"crosses", "o", NULL, "Show the shortest crosses", timer_show_crosses, 0, has_crosses},
    {"hide-time", "h", NULL, "Hide the time while it runs", toggle_hiding, 0, is_timed},
    {"copy", "c", NULL, "Copy the scramble", copy_scramble, 0, has_scramble},
};

const Screen timer_screen = {
    .title = "Timer",
    .rank = 60,
    .any_puzzle = true,
    .works_without_layers = true,
    SCREEN_ACTIONS(actions),
    .why_not = why_not,
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .awaits_release = awaits_release,
    .draw = draw,
};
