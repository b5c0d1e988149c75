#include "records/phases.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Phases record_phases(const Record *record)
{
    Phases phases = {0};
    Milliseconds ended = 0;
    char *end;
    for (const char *next = record->splits; phases.count + 1 < MAX_PHASES; next = end) {
        Milliseconds split = strtoll(next, &end, 10);
        if (end == next)
            break;
        /* csTimer writes 0 for a split that was not used. */
        if (split > 0 && split >= ended && split <= record->time) {
            phases.lengths[phases.count++] = split - ended;
            ended = split;
        }
    }
    phases.lengths[phases.count++] = record->time - ended;
    return phases;
}

void splits_format(const Milliseconds *splits, int count, Text *text)
{
    for (int i = 0; i < count; i++)
        text_printf(text, "%s%" PRId64, i > 0 ? " " : "", splits[i]);
}

const char *phase_names_of(const PuzzleEvent *event, int count)
{
    bool listed = count >= 2 && (size_t)count - 2 < COUNT_OF(event->phase_names);
    return listed ? or_empty(event->phase_names[count - 2]) : "";
}

PhaseName phase_name(const Series *series, int phase, int count)
{
    PuzzleEvent event = series_event(series);
    const char *names = phase_names_of(&event, count);
    PhaseName name;
    snprintf(name.text, sizeof name.text, "phase %d", phase + 1);
    for (int i = 0; *names && i < phase; i++)
        names = strchr(names, ',') + strlen(", ");
    if (*names)
        snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(names, ","), names);
    return name;
}

void phases_describe(const Record *record, ResultUnit unit, Text *text)
{
    Phases phases = record_phases(record);
    for (int i = 0; phases.count > 1 && i < phases.count; i++)
        text_printf(text, "%s%s %s", i > 0 ? ", " : "",
                    phase_name(&record->series, i, phases.count).text,
                    solve_name_in(unit, phases.lengths[i], PENALTY_NONE).text);
}
