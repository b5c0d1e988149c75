/* A stopwatch worked by a keyboard that may never report a release.
 *
 * Space starts it at once. If that Space turns out to be held, the start moves along with its
 * repeats, and so ends up at the release; or it moves there exactly, where that is reported. */
#pragma once

#include "modes/timer/inspection.h"

enum { STOPWATCH_START_KEY = ' ' };

typedef enum { STOPWATCH_IDLE, STOPWATCH_INSPECTING, STOPWATCH_RUNNING } StopwatchPhase;

/* A zeroed Stopwatch is idle. */
typedef struct {
    bool inspection; /* The setting: whether the first Space begins inspection. */
    StopwatchPhase phase;
    bool held;           /* The Space that began the phase is still down. */
    bool in_doubt;       /* The last Space was either a first repeat or a new press. */
    bool awaits_release; /* Of that Space. */
    bool released;       /* It was reported, so no later Space is a repeat. */
    bool inspected;      /* This solve had inspection. */
    Milliseconds began;  /* The phase's start. */
    Milliseconds inspection_began;
    Milliseconds last_space;
    uint32_t slapped_key; /* The last key of the slap that stopped it: the one that repeats. */
    Milliseconds slap_ends, repeat_ends;
    bool has_result;
    Milliseconds time;
    Penalty penalty;
} Stopwatch;

/* Offers a key. False where the stopwatch has no use for it, so that it may mean something else. */
bool stopwatch_key(Stopwatch *watch, uint32_t key, Milliseconds now);

/* Reports that Space has been let go. */
void stopwatch_release(Stopwatch *watch, Milliseconds now);

/* Goes on to the next phase at once, for an input that never repeats, such as a click. */
void stopwatch_advance(Stopwatch *watch, Milliseconds now);

/* Ends a running solve as a DNF. Before the clock runs, it goes back to idle with no result. */
void stopwatch_give_up(Stopwatch *watch, Milliseconds now);

/* Draws the conclusions that silence allows. Call it at stopwatch_deadline at the latest. */
void stopwatch_tick(Stopwatch *watch, Milliseconds now);

/* When silence will next mean something, or NEVER. */
Milliseconds stopwatch_deadline(const Stopwatch *watch);

/* True once for each stop, whose `time` and `penalty` are then set. */
bool stopwatch_take_result(Stopwatch *watch);

/* Whether inspection is being counted: it goes on while the starting Space is held. */
bool stopwatch_is_inspecting(const Stopwatch *watch);

/* The time so far of the inspection, or else of the solve. */
Milliseconds stopwatch_reading(const Stopwatch *watch, Milliseconds now);
