/* A solve's clock worked from the keyboard: hold Space and let go, or press Enter; any key stops.
 *
 * Most terminals never report that a key was let go. All that they show of a held key is its
 * repeats, which begin after a delay that differs from keyboard to keyboard. So there a hold is
 * recognised by its repeats, and the last of them stands for the release. A shorter hold starts
 * nothing, because its end cannot be known. */
#pragma once

#include "base/event.h"
#include "modes/solve_clock.h"
#include "records/phases.h"

/* The two keys that start it. The caller translates the player's own keys to these. */
enum { STOPWATCH_HOLD_KEY = ' ', STOPWATCH_NOW_KEY = KEYCODE_ENTER };

typedef enum {
    HOLD_NONE,
    HOLD_BEGUN,      /* Space was pressed, and may or may not be down still. */
    HOLD_RECOGNISED, /* It is down, and letting go will start. */
} Hold;

typedef enum { HOLD_NO_FAULT, HOLD_TOO_SHORT, HOLD_INTERRUPTED } HoldFault;

/* The key that last worked the stopwatch. It may still be down, and its repeats must do nothing. */
typedef struct {
    Key key; /* 0 for none. */
    Milliseconds at;
    int repeats;
    bool in_doubt; /* What came at `at` was either its first repeat or a new press. */
} LastKey;

/* A zeroed Stopwatch is idle. */
typedef struct {
    bool inspection;     /* The settings: inspection comes first; */
    bool tap_starts;     /* where no release is reported, a tap of Space is enough. */
    bool hears_releases; /* The terminal reports them, so no silence ends a hold. */
    int phases;          /* With more than one, a key marks a split until the last. */
    Milliseconds limit;  /* The clock stops by itself at this time, unless it is 0. */

    SolveClock clock;
    Milliseconds splits[MOST_TIMED_PHASES];
    int split_count;
    SolveClock at_press; /* To go back to, where a press turns out to be part of a hold. */
    Hold hold;
    bool awaits_release;
    LastKey last;
    Milliseconds slap_ends;

    /* News for the caller, who clears it. The result is the clock's time and penalty. */
    bool has_result;
    HoldFault fault;
} Stopwatch;

/* Offers a key. False where the stopwatch has no use for it, so that it may mean something else.
 * Esc ends a running solve as a DNF, and before that goes back to idle. */
bool stopwatch_key(Stopwatch *watch, Key key, Milliseconds now);

/* The terminal has said that it reports releases from now on. Unless `promptly`, a tap may have
 * ended before that, unreported. */
void stopwatch_expect_releases(Stopwatch *watch, bool promptly);
void stopwatch_release(Stopwatch *watch, Key key, Milliseconds now);

/* Begins inspection, starts, marks a split or stops, at once: for an input that never repeats, such
 * as a click. */
void stopwatch_advance(Stopwatch *watch, Milliseconds now);

/* Drops whatever is under way, and keeps the settings. */
void stopwatch_reset(Stopwatch *watch);

/* Acts where no key has come by stopwatch_deadline, which may be NEVER: for example, a hold whose
 * repeats have ceased is over. Call it at that moment, or later. */
void stopwatch_tick(Stopwatch *watch, Milliseconds now);
Milliseconds stopwatch_deadline(const Stopwatch *watch);

/* Whether Space is held, or it is inspecting or running. */
bool stopwatch_is_busy(const Stopwatch *watch);
