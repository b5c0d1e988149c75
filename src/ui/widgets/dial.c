#include "ui/widgets/dial.h"

#include "render/digits.h"

#include <string.h>

static bool is_key_of(const App *app, const char *action, Key key)
{
    int own = rebinding_of(&app->settings, action);
    for (int i = 0; own >= 0 && i < MAX_ACTION_KEYS; i++)
        if (app->settings.rebindings[own].keys[i] == key)
            return true;
    KeyName name = app_key(app, action);
    return key_parse(name.text, strlen(name.text)) == key;
}

/* Space and Enter are keys like any other where the player has chosen others to start with. */
static Key as_stopwatch_key(const App *app, Key key)
{
    if (is_key_of(app, DIAL_ACTION, key))
        return STOPWATCH_HOLD_KEY;
    if (is_key_of(app, DIAL_NOW_ACTION, key))
        return STOPWATCH_NOW_KEY;
    return key == STOPWATCH_HOLD_KEY || key == STOPWATCH_NOW_KEY ? key | KEYMOD_CTRL : key;
}

static bool tap_starts(const App *app)
{
    return app->settings.values[SETTING_TIMER_START] == START_BY_TAP;
}

bool dial_event(Dial *dial, const Event *event)
{
    const App *app = dial->app;
    Stopwatch *watch = &dial->watch;
    bool busy = dial_is_busy(dial), running = watch->clock.running;
    watch->tap_starts = tap_starts(app);
    if (event->kind == EVENT_KEY)
        return stopwatch_key(watch, as_stopwatch_key(app, event->key), app->now);
    if (event->kind == EVENT_KEY_UP && event->key) {
        stopwatch_release(watch, as_stopwatch_key(app, event->key), app->now);
    } else if (event->kind == EVENT_KEY_UP) {
        stopwatch_expect_releases(watch, !app->host->remote);
    } else if (event->kind == EVENT_PRESS && running) {
        dial_start(dial);
    } else if (event->kind == EVENT_PRESS) {
        dial->pressed = busy || rect_contains(dial->area, event->x, event->y);
    } else if (event->kind == EVENT_RELEASE && dial->pressed) {
        dial->pressed = false;
        if (!running)
            dial_start(dial);
    }
    return busy || dial->pressed;
}

void dial_start(Dial *dial)
{
    stopwatch_advance(&dial->watch, dial->app->now);
}

void dial_reset(Dial *dial)
{
    stopwatch_reset(&dial->watch);
    dial->pressed = false;
}

void dial_explain_start(const Dial *dial, Text *text)
{
    const App *app = dial->app;
    KeyName hold = app_key(app, DIAL_ACTION), now = app_key(app, DIAL_NOW_ACTION);
    if (tap_starts(app))
        text_printf(text, "Tap %s, or hold it until green and let go.", hold.text);
    else
        text_printf(text, "Hold %s until green%s%s, or click.", hold.text,
                    *now.text ? ", press " : "", now.text);
}

static void tell_fault(const Dial *dial)
{
    Text how = {0};
    dial_explain_start(dial, &how);
    app_say(dial->app, PEN_WARNING, "%s %s",
            dial->watch.fault == HOLD_TOO_SHORT ? "Too short to start." : "Another key broke in.",
            text_string(&how));
    text_free(&how);
}

bool dial_take_result(Dial *dial)
{
    Stopwatch *watch = &dial->watch;
    stopwatch_tick(watch, dial->app->now);
    if (watch->fault != HOLD_NO_FAULT)
        tell_fault(dial);
    bool stopped = watch->has_result;
    watch->has_result = false;
    watch->fault = HOLD_NO_FAULT;
    return stopped;
}

bool dial_is_busy(const Dial *dial)
{
    return stopwatch_is_busy(&dial->watch);
}

static int calls_due(const Dial *dial)
{
    const SolveClock *clock = &dial->watch.clock;
    Milliseconds inspected = clock->inspecting ? dial->app->now - clock->since : 0;
    return (inspected >= INSPECTION_FIRST_CALL) + (inspected >= INSPECTION_SECOND_CALL);
}

static bool is_ready_to_start(const Dial *dial)
{
    return dial->watch.hold == HOLD_RECOGNISED || dial->pressed;
}

static Pen digits_pen(const Dial *dial)
{
    if (is_ready_to_start(dial))
        return PEN_GOOD;
    if (dial->watch.clock.inspecting)
        return dial->calls == 0 ? PEN_ACCENT : dial->calls == 1 ? PEN_WARNING : PEN_BAD;
    return dial->watch.hold == HOLD_BEGUN ? PEN_BAD : dial->hides_time ? PEN_DIM : PEN_TEXT;
}

static void draw_advice(const Dial *dial, Canvas *canvas, Rect row)
{
    const Stopwatch *watch = &dial->watch;
    Text advice = {0};
    if (is_ready_to_start(dial)) {
        text_printf(&advice, "Let go to %s.",
                    watch->inspection && !watch->clock.inspecting ? "inspect" : "start");
    } else if (watch->hold == HOLD_BEGUN) {
        text_add(&advice, "Keep holding until it turns green.");
    } else if (watch->clock.inspecting) {
        text_add(&advice, "Inspecting. ");
        dial_explain_start(dial, &advice);
        text_add(&advice, " Esc goes back.");
    } else if (watch->split_count + 1 < watch->phases) {
        text_printf(&advice, "Any key ends %s. Esc gives up.",
                    phase_name(dial->event, watch->split_count, watch->phases).text);
    } else {
        text_add(&advice, "Any key stops, or a click. Esc gives up.");
    }
    canvas_text_aligned(canvas, row, ALIGN_CENTRE, PEN_DIM, text_string(&advice));
    text_free(&advice);
}

/* The judge's call, the phases so far, or the time limit. */
static void draw_news(const Dial *dial, Canvas *canvas, Rect row)
{
    const Stopwatch *watch = &dial->watch;
    Text news = {0};
    if (dial->calls > 0)
        text_printf(&news, "%d seconds!",
                    (dial->calls == 1 ? INSPECTION_FIRST_CALL : INSPECTION_SECOND_CALL) / 1000);
    for (int i = 0; watch->clock.running && i < watch->split_count; i++) {
        Milliseconds length = watch->splits[i] - (i > 0 ? watch->splits[i - 1] : 0);
        text_printf(&news, "%s%s %s", i > 0 ? "   " : "",
                    phase_name(dial->event, i, watch->phases).text,
                    dial->hides_time ? "done" : duration_name(length).text);
    }
    if (news.length == 0 && watch->clock.running && watch->limit > 0)
        text_printf(&news, "The time limit is %d minutes.", (int)(watch->limit / 60000));
    canvas_text_aligned(canvas, row, ALIGN_CENTRE, dial->calls > 0 ? digits_pen(dial) : PEN_TEXT,
                        text_string(&news));
    text_free(&news);
}

Milliseconds dial_draw_busy(Dial *dial, Canvas *canvas, Rect area)
{
    const SolveClock *clock = &dial->watch.clock;
    /* The player's eyes are on the puzzle, so a judge's calls are also heard, where sound is on. */
    if (calls_due(dial) > dial->calls)
        app_play_turn_sound(dial->app);
    dial->calls = calls_due(dial);
    ClockFace face = {{"0.00"}, NEVER};
    if (clock->running && dial->hides_time)
        face.name = (TimeName){"..."};
    else if (clock->inspecting || clock->running)
        face = solve_clock_face(clock, dial->app->now, dial->app->host->remote, result_name);
    draw_digits(canvas, rect_inset(area, 2, 3), digits_pen(dial), face.name.text, "00.00");
    draw_news(dial, canvas, (Rect){area.x, area.y + 1, area.width, 1});
    draw_advice(dial, canvas, (Rect){area.x, area.y + area.height - 2, area.width, 1});
    return sooner(stopwatch_deadline(&dial->watch), face.changes_at);
}

void dial_draw_idle(Dial *dial, Canvas *canvas, Rect area, Pen pen, const char *reading)
{
    dial->area = (Rect){area.x, area.y, area.width, area.height + 1};
    draw_digits(canvas, area, dial->pressed ? PEN_GOOD : pen, dial->pressed ? "0.00" : reading,
                "00.00+");
}
