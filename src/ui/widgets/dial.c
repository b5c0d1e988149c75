#include "ui/widgets/dial.h"

#include "records/times.h"
#include "render/digits.h"

#include <stdio.h>
#include <string.h>

enum { SECOND = 1000, TENTH = 100 };

static bool is_key_of(const App *app, const char *action, Key key)
{
    KeyName name = app_key(app, action);
    return key_parse(name.text, strlen(name.text)) == key;
}

static bool take_key(Dial *dial, Key key)
{
    Milliseconds now = dial->app->now;
    if (key == KEYCODE_ESCAPE && dial_is_busy(dial)) {
        stopwatch_give_up(&dial->watch, now);
        return true;
    }
    if (is_key_of(dial->app, DIAL_ACTION, key))
        key = STOPWATCH_START_KEY;
    else if (key == STOPWATCH_START_KEY)
        key = 0;
    return stopwatch_key(&dial->watch, key, now);
}

static void take_release(Dial *dial, Key key)
{
    if (!is_key_of(dial->app, DIAL_ACTION, key))
        return;
    stopwatch_release(&dial->watch, dial->app->now);
    /* Over a link, a tap is over before the terminal has been asked to report it. */
    dial->hears_releases = !dial->app->host->remote;
}

bool dial_event(Dial *dial, const Event *event)
{
    if (event->kind == EVENT_KEY)
        return take_key(dial, event->key);
    if (event->kind == EVENT_KEY_UP) {
        take_release(dial, event->key);
        return true;
    }
    bool busy = dial_is_busy(dial), running = dial->watch.phase == STOPWATCH_RUNNING;
    if (event->kind == EVENT_PRESS && running) {
        stopwatch_advance(&dial->watch, dial->app->now);
    } else if (event->kind == EVENT_PRESS) {
        dial->pressed = busy || rect_contains(dial->area, event->x, event->y);
    } else if (event->kind == EVENT_RELEASE && dial->pressed) {
        dial->pressed = false;
        if (!running)
            stopwatch_advance(&dial->watch, dial->app->now);
    }
    return busy || dial->pressed;
}

void dial_start(Dial *dial)
{
    stopwatch_advance(&dial->watch, dial->app->now);
}

void dial_reset(Dial *dial)
{
    dial->watch = (Stopwatch){.inspection = dial->watch.inspection};
    dial->pressed = false;
}

bool dial_take_result(Dial *dial)
{
    stopwatch_tick(&dial->watch, dial->app->now);
    return stopwatch_take_result(&dial->watch);
}

bool dial_is_busy(const Dial *dial)
{
    return dial->watch.phase != STOPWATCH_IDLE;
}

/* Cut to tenths, or to seconds. */
static TimeName running_name(Milliseconds time, Milliseconds step)
{
    TimeName name = result_name(result_of(time, PENALTY_NONE));
    name.text[strlen(name.text) - (step == TENTH ? 1 : 3)] = '\0';
    return name;
}

static Pen inspection_pen(Milliseconds inspected)
{
    if (inspected >= INSPECTION_SECOND_CALL)
        return PEN_BAD;
    return inspected >= INSPECTION_FIRST_CALL ? PEN_WARNING : PEN_ACCENT;
}

/* The player's eyes are on the puzzle, so a judge's calls are also heard, where sound is on. */
static void sound_calls(Dial *dial, Milliseconds inspected)
{
    int due = (inspected >= INSPECTION_FIRST_CALL) + (inspected >= INSPECTION_SECOND_CALL);
    if (due > dial->calls)
        app_click(dial->app);
    dial->calls = due;
}

static bool is_key_down(const Dial *dial)
{
    return dial->watch.held || (dial->hears_releases && dial->watch.awaits_release);
}

static void draw_advice(const Dial *dial, Canvas *canvas, Rect row, bool held)
{
    char advice[96] = "Any key stops. Esc gives up.";
    if (held)
        snprintf(advice, sizeof advice, "Let go to %s.",
                 dial->watch.phase == STOPWATCH_INSPECTING && is_key_down(dial) ? "inspect"
                                                                                : "start");
    else if (dial->watch.phase == STOPWATCH_INSPECTING)
        snprintf(advice, sizeof advice, "Inspecting. %s starts. Esc goes back.",
                 app_key(dial->app, DIAL_ACTION).text);
    canvas_text_aligned(canvas, row, ALIGN_CENTRE, PEN_DIM, advice);
}

Milliseconds dial_draw_busy(Dial *dial, Canvas *canvas, Rect area)
{
    Stopwatch shown = dial->watch;
    shown.held = is_key_down(dial);
    Milliseconds now = dial->app->now, reading = stopwatch_reading(&shown, now);
    bool inspecting = stopwatch_is_inspecting(&shown), held = shown.held || dial->pressed;
    Milliseconds step = inspecting || dial->app->host->remote ? SECOND : TENTH;
    Milliseconds next = now + step - reading % step;
    Rect digits = rect_inset(area, 2, 3);
    if (inspecting) {
        sound_calls(dial, reading);
        Countdown countdown = inspection_countdown(reading);
        draw_digits(canvas, digits, held ? PEN_GOOD : inspection_pen(reading), countdown.text,
                    "00.00");
        next = reading >= INSPECTION_LIMIT ? NEVER : next;
    } else if (dial->hides_time && !held) {
        draw_digits(canvas, digits, PEN_DIM, "...", "00.00");
        next = NEVER;
    } else {
        TimeName name = running_name(reading, step);
        draw_digits(canvas, digits, held ? PEN_GOOD : PEN_TEXT, name.text, "00.00");
    }
    draw_advice(dial, canvas, (Rect){area.x, area.y + area.height - 2, area.width, 1}, held);
    Milliseconds deadline = stopwatch_deadline(&dial->watch);
    return sooner(deadline, next);
}

void dial_draw_idle(Dial *dial, Canvas *canvas, Rect area, Pen pen, const char *reading)
{
    dial->area = area;
    draw_digits(canvas, area, dial->pressed ? PEN_GOOD : pen, dial->pressed ? "0.00" : reading,
                "00.00+");
}
