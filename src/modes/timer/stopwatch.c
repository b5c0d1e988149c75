#include "modes/timer/stopwatch.h"

enum {
    /* Keyboards wait 250 to 660 ms before the first repeat unless they are set otherwise. Nobody
     * solves a puzzle faster, so a Space this soon is a repeat. */
    USUAL_REPEAT_DELAY = 700,
    /* Up to the slowest setting, a Space is a repeat only if more follow it. */
    LONGEST_REPEAT_DELAY = 2100,
    REPEAT_GAP = 250, /* A held key is never silent for longer, once it repeats. */
    START_SLAP = 150, /* Keys this close to a start or a stop came down with the same hands. */
    STOP_SLAP = 400,
};

static void stop(Stopwatch *watch, uint32_t key, Milliseconds now)
{
    Milliseconds inspected = watch->inspected ? watch->began - watch->inspection_began : 0;
    *watch = (Stopwatch){
        .inspection = watch->inspection,
        .slapped_key = key,
        .slap_ends = now + STOP_SLAP,
        .repeat_ends = now + USUAL_REPEAT_DELAY,
        .has_result = true,
        .time = now - watch->began,
        .penalty = inspection_penalty(inspected),
    };
}

void stopwatch_advance(Stopwatch *watch, Milliseconds now)
{
    if (watch->phase == STOPWATCH_RUNNING) {
        stop(watch, STOPWATCH_START_KEY, now);
        return;
    }
    watch->inspected = watch->phase == STOPWATCH_INSPECTING;
    watch->inspection_began = watch->began;
    watch->phase =
        watch->inspection && !watch->inspected ? STOPWATCH_INSPECTING : STOPWATCH_RUNNING;
    watch->began = watch->last_space = now;
    watch->held = watch->in_doubt = watch->awaits_release = watch->released = false;
}

static void press_anew(Stopwatch *watch, Milliseconds now)
{
    stopwatch_advance(watch, now);
    watch->awaits_release = watch->phase != STOPWATCH_IDLE;
}

/* Whether the key is a leftover of the stop: part of the slap, or a repeat of a key still down. */
static bool swallow(Stopwatch *watch, uint32_t key, Milliseconds now)
{
    if (now < watch->slap_ends) {
        watch->slapped_key = key;
        watch->repeat_ends = now + USUAL_REPEAT_DELAY;
        return true;
    }
    if (key != watch->slapped_key || now >= watch->repeat_ends)
        return false;
    watch->repeat_ends = now + REPEAT_GAP;
    return true;
}

static void take_space(Stopwatch *watch, Milliseconds now)
{
    Milliseconds silence = now - watch->last_space;
    watch->last_space = now;
    if (watch->released) {
        if (now - watch->began >= START_SLAP)
            press_anew(watch, now);
    } else if (watch->in_doubt || silence < USUAL_REPEAT_DELAY) {
        watch->held = true;
        watch->in_doubt = false;
        watch->began = now;
    } else if (silence < LONGEST_REPEAT_DELAY) {
        watch->in_doubt = true;
    } else {
        press_anew(watch, now);
    }
}

bool stopwatch_key(Stopwatch *watch, uint32_t key, Milliseconds now)
{
    stopwatch_tick(watch, now);
    if (watch->phase == STOPWATCH_IDLE) {
        if (swallow(watch, key, now))
            return true;
        if (key == STOPWATCH_START_KEY)
            press_anew(watch, now);
        return key == STOPWATCH_START_KEY;
    }
    if (key == STOPWATCH_START_KEY)
        take_space(watch, now);
    else if (watch->phase == STOPWATCH_RUNNING && !watch->held && now - watch->began >= START_SLAP)
        stop(watch, key, watch->in_doubt ? watch->last_space : now);
    return true;
}

void stopwatch_release(Stopwatch *watch, Milliseconds now)
{
    stopwatch_tick(watch, now);
    if (!watch->awaits_release)
        return;
    /* No repeats followed that Space, so it was a new press, and the first release went unheard. */
    if (watch->in_doubt)
        stopwatch_advance(watch, watch->last_space);
    watch->began = now;
    watch->held = watch->awaits_release = false;
    watch->released = watch->phase != STOPWATCH_IDLE;
}

void stopwatch_give_up(Stopwatch *watch, Milliseconds now)
{
    stopwatch_tick(watch, now);
    if (watch->phase == STOPWATCH_RUNNING && !watch->held) {
        stop(watch, 0, now);
        watch->penalty = PENALTY_DNF;
    } else if (watch->phase != STOPWATCH_IDLE) {
        *watch = (Stopwatch){
            .inspection = watch->inspection,
            .slapped_key = STOPWATCH_START_KEY,
            .repeat_ends = now + REPEAT_GAP,
        };
    }
}

void stopwatch_tick(Stopwatch *watch, Milliseconds now)
{
    if (now < stopwatch_deadline(watch))
        return;
    if (watch->in_doubt)
        stopwatch_advance(watch, watch->last_space);
    watch->held = watch->awaits_release = false;
}

Milliseconds stopwatch_deadline(const Stopwatch *watch)
{
    if (watch->held || watch->in_doubt)
        return watch->last_space + REPEAT_GAP;
    return watch->awaits_release ? watch->last_space + LONGEST_REPEAT_DELAY : NEVER;
}

bool stopwatch_take_result(Stopwatch *watch)
{
    bool had_result = watch->has_result;
    watch->has_result = false;
    return had_result;
}

bool stopwatch_is_inspecting(const Stopwatch *watch)
{
    return watch->phase == STOPWATCH_INSPECTING || (watch->inspected && watch->held);
}

Milliseconds stopwatch_reading(const Stopwatch *watch, Milliseconds now)
{
    if (watch->held)
        return watch->inspected ? now - watch->inspection_began : 0;
    return (watch->in_doubt ? watch->last_space : now) - watch->began;
}
