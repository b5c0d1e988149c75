#include "modes/timer/stopwatch.h"

/* Milliseconds. A keyboard waits for its delay before the first repeat, and then for its gap
 * between repeats. */
enum {
    SHORTEST_DELAY = 190,
    USUAL_DELAY = 700,    /* Covers the defaults, 250 to 660. Nobody solves a puzzle this fast. */
    LONGEST_DELAY = 2100, /* Covers the slowest choice of macOS, Windows and GNOME. */
    LONGEST_GAP = 250,
    HOLD_PATIENCE = 1100, /* Then a hold is called too short, though repeats can still save it. */
    START_SLAP = 150, /* Keys this soon after a start or a stop came down with the same hands. */
    STOP_SLAP = 400,
};

/* So many short gaps in a row tell a key that repeats from one that is tapped twice. */
enum { GAPS_OF_A_HOLD = 2 };

static bool is_timing(const Stopwatch *watch)
{
    return watch->clock.inspecting || watch->clock.running;
}

bool stopwatch_is_busy(const Stopwatch *watch)
{
    return is_timing(watch) || watch->hold != HOLD_NONE;
}

void stopwatch_reset(Stopwatch *watch)
{
    *watch = (Stopwatch){.inspection = watch->inspection,
                         .tap_starts = watch->tap_starts,
                         .hears_releases = watch->hears_releases,
                         .phases = watch->phases,
                         .limit = watch->limit};
}

static void advance(Stopwatch *watch, Milliseconds now, bool may_split)
{
    SolveClock *clock = &watch->clock;
    if (!is_timing(watch)) {
        *clock = (SolveClock){.since = now};
        watch->split_count = 0;
    }
    if (clock->running && may_split && watch->split_count + 1 < watch->phases) {
        watch->splits[watch->split_count++] = solve_clock_time(clock, now);
    } else if (clock->running) {
        solve_clock_stop(clock, now);
        watch->has_result = true;
    } else if (watch->inspection && !clock->inspecting) {
        clock->inspecting = true;
    } else {
        solve_clock_start(clock, now);
    }
    watch->slap_ends = now + (is_timing(watch) ? START_SLAP : STOP_SLAP);
    watch->hold = HOLD_NONE;
    watch->awaits_release = watch->last.in_doubt = false;
}

void stopwatch_advance(Stopwatch *watch, Milliseconds now)
{
    advance(watch, now, true);
}

/* Also takes back whatever the press began, in case that was taken for a tap. */
static void recognise_hold(Stopwatch *watch)
{
    watch->clock = watch->at_press;
    watch->hold = HOLD_RECOGNISED;
    watch->last.in_doubt = false;
}

static void press_hold_key(Stopwatch *watch, Milliseconds now)
{
    watch->at_press = watch->clock;
    /* A tap is always enough to begin inspection, which is no part of the time. */
    if (watch->tap_starts || (watch->inspection && !watch->clock.inspecting))
        stopwatch_advance(watch, now);
    else
        watch->hold = HOLD_BEGUN;
    watch->awaits_release = true;
}

/* A key that is known to be no repeat. */
static bool press(Stopwatch *watch, Key key, Milliseconds now)
{
    bool busy = stopwatch_is_busy(watch), running = watch->clock.running;
    watch->last = (LastKey){.key = key, .at = now};
    if (key == KEYCODE_ESCAPE && busy && !running) {
        stopwatch_reset(watch);
        watch->last = (LastKey){.key = STOPWATCH_HOLD_KEY, .at = now, .repeats = 1};
    } else if (running || (key == STOPWATCH_NOW_KEY && watch->hold != HOLD_RECOGNISED)) {
        watch->at_press = watch->clock;
        advance(watch, now, key != KEYCODE_ESCAPE);
        watch->clock.penalty |= key == KEYCODE_ESCAPE ? PENALTY_DNF : PENALTY_NONE;
    } else if (watch->hold != HOLD_NONE && watch->hears_releases) {
        recognise_hold(watch);
    } else if (watch->hold != HOLD_NONE) {
        /* The keyboard now repeats this key instead, so the end of the hold would go unseen. */
        watch->hold = HOLD_NONE;
        watch->fault = HOLD_INTERRUPTED;
    } else if (key == STOPWATCH_HOLD_KEY) {
        press_hold_key(watch, now);
    } else if (!busy) {
        watch->last.key = 0;
        watch->awaits_release = false;
        return false;
    }
    return true;
}

static void go_on_holding(Stopwatch *watch, Milliseconds now)
{
    LastKey *last = &watch->last;
    bool short_gap = last->key == STOPWATCH_HOLD_KEY && now - last->at <= LONGEST_GAP;
    *last = (LastKey){STOPWATCH_HOLD_KEY, now, short_gap ? last->repeats + 1 : 0, false};
    if (last->repeats >= GAPS_OF_A_HOLD || watch->hears_releases)
        recognise_hold(watch);
}

/* How long after its last report the last key can come again as a repeat. */
static Milliseconds repeat_window(const Stopwatch *watch)
{
    const LastKey *last = &watch->last;
    if (last->repeats == 0 || is_timing(watch))
        return LONGEST_DELAY;
    /* What passed for a first repeat may have been the press that begins the next hold. */
    bool may_be_new = last->repeats == 1 && last->key == STOPWATCH_HOLD_KEY && !watch->tap_starts;
    return may_be_new ? LONGEST_GAP : USUAL_DELAY;
}

/* The last key has come again, soon enough to be a repeat. */
static void take_repeat(Stopwatch *watch, Milliseconds now)
{
    LastKey *last = &watch->last;
    last->in_doubt = is_timing(watch) && !last->in_doubt && now - last->at >= USUAL_DELAY;
    last->at = now;
    last->repeats++;
    /* Repeats with no delay before them are left over from an earlier press, as in a menu. */
    if (last->key == STOPWATCH_NOW_KEY && is_timing(watch) && last->repeats == GAPS_OF_A_HOLD &&
        now < watch->slap_ends)
        watch->clock = watch->at_press;
    if (last->key == STOPWATCH_HOLD_KEY && watch->awaits_release && !last->in_doubt)
        recognise_hold(watch);
}

/* No repeats followed the key in doubt, so it was a new press. */
static void settle_doubt(Stopwatch *watch)
{
    press(watch, watch->last.key, watch->last.at);
}

bool stopwatch_key(Stopwatch *watch, Key key, Milliseconds now)
{
    LastKey *last = &watch->last;
    stopwatch_tick(watch, now);
    if (last->in_doubt && key != last->key)
        settle_doubt(watch);
    bool is_again = key == last->key && now - last->at < repeat_window(watch);
    if (key == STOPWATCH_HOLD_KEY && watch->hold != HOLD_NONE)
        go_on_holding(watch, now);
    else if (is_again)
        take_repeat(watch, now);
    else if (now < watch->slap_ends && !(key == KEYCODE_ESCAPE && stopwatch_is_busy(watch)))
        *last = (LastKey){.key = key, .at = now};
    else
        return press(watch, key, now);
    return true;
}

void stopwatch_expect_releases(Stopwatch *watch, bool promptly)
{
    watch->hears_releases = true;
    if (watch->awaits_release && (promptly || watch->hold == HOLD_RECOGNISED))
        recognise_hold(watch);
}

void stopwatch_release(Stopwatch *watch, Key key, Milliseconds now)
{
    watch->hears_releases = true;
    if (watch->last.in_doubt)
        settle_doubt(watch);
    if (key == watch->last.key)
        watch->last.key = 0;
    if (key != STOPWATCH_HOLD_KEY || !watch->awaits_release)
        return;
    watch->clock = watch->at_press;
    watch->fault = HOLD_NO_FAULT;
    stopwatch_advance(watch, now);
}

static Milliseconds limit_reached_at(const Stopwatch *watch)
{
    return watch->clock.running && watch->limit > 0 ? watch->clock.since + watch->limit : NEVER;
}

void stopwatch_tick(Stopwatch *watch, Milliseconds now)
{
    if (watch->last.in_doubt && now >= stopwatch_deadline(watch))
        settle_doubt(watch);
    if (now < stopwatch_deadline(watch))
        return;
    if (now >= limit_reached_at(watch)) {
        advance(watch, limit_reached_at(watch), false);
    } else if (watch->hold == HOLD_RECOGNISED) {
        stopwatch_advance(watch, watch->last.at);
        /* Repeats that a slow link has held up may yet move the start. */
        watch->awaits_release = true;
    } else {
        watch->hold = HOLD_NONE;
        watch->fault = HOLD_TOO_SHORT;
        watch->last.key = 0;
    }
}

Milliseconds stopwatch_deadline(const Stopwatch *watch)
{
    if (watch->last.in_doubt)
        return watch->last.at + SHORTEST_DELAY;
    if (watch->hold == HOLD_BEGUN)
        return watch->last.at + HOLD_PATIENCE;
    return watch->hold == HOLD_RECOGNISED && !watch->hears_releases ? watch->last.at + LONGEST_GAP
                                                                    : limit_reached_at(watch);
}
