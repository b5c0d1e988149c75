#include "modes/solve_clock.h"

#include <stdio.h>
#include <string.h>

static Penalty penalty_after(Milliseconds inspected)
{
    if (inspected >= INSPECTION_LIMIT)
        return PENALTY_DNF;
    return inspected >= INSPECTION_ALLOWED ? PENALTY_LATE_START : PENALTY_NONE;
}

void solve_clock_start(SolveClock *clock, Milliseconds now)
{
    if (clock->inspecting)
        clock->penalty = penalty_after(now - clock->since);
    clock->since = now - solve_clock_time(clock, now);
    clock->inspecting = false;
    clock->running = true;
}

void solve_clock_stop(SolveClock *clock, Milliseconds now)
{
    clock->time = solve_clock_time(clock, now);
    clock->running = false;
}

Milliseconds solve_clock_time(const SolveClock *clock, Milliseconds now)
{
    return clock->running ? now - clock->since : clock->time;
}

ClockFace solve_clock_face(const SolveClock *clock, Milliseconds now, bool whole_seconds,
                           TimeName (*spell)(Result))
{
    ClockFace face = {spell(result_of(solve_clock_time(clock, now), PENALTY_NONE)), NEVER};
    char *text = face.name.text;
    Milliseconds gone = now - clock->since;
    Milliseconds step = whole_seconds || clock->inspecting ? SECOND : TENTH;
    if (clock->running)
        text[strlen(text) - strlen(whole_seconds ? ".00" : "0")] = '\0';
    else if (clock->inspecting && gone < INSPECTION_ALLOWED)
        snprintf(text, sizeof face.name.text, "%d",
                 (int)(INSPECTION_ALLOWED / SECOND - gone / SECOND));
    else if (clock->inspecting)
        snprintf(text, sizeof face.name.text, "%s", penalty_name(penalty_after(gone)));
    if (clock->running || (clock->inspecting && gone < INSPECTION_LIMIT))
        face.changes_at = now + step - gone % step;
    return face;
}
