/* The part of the records that a command line asks for. */
#pragma once

#include "cli/command.h"
#include "records/records.h"
#include "records/summary.h"

#define RECORD_CHOICE_OPTIONS                                                                      \
    {"puzzle", 'p', "PUZZLE", "only this puzzle"},                                                 \
        {"event", 0, "EVENT", "only this event, such as 333oh or minx"},                           \
        {"since", 0, "DATE", "only from this day on: 2026-01-31, today or yesterday"},             \
        {"until", 0, "DATE", "only up to and including this day"},                                 \
    {                                                                                              \
        "group", 'g', "NAME", "only this group: game, real, or a named one"                        \
    }

/* The event of --event, or else the ordinary one of the command's puzzle. False, after a message,
 * where there is no such event or it is not of a puzzle that is also named. */
bool option_event(const Invocation *invocation, Series *event);

/* The same, but a name that is not known is taken as that of an imported event. */
bool option_any_event(const Invocation *invocation, Series *event);

/* Whether --group, where it is given, names a group that solves may be added to. False after a
 * message. */
bool option_group_is_valid(const Invocation *invocation);

/* Reads the records, and reports damaged lines. NULL after a message. */
Records *records_load_or_report(RecordQuery query);

typedef struct {
    Records *records;
    const RecordView **views; /* None is empty. */
    size_t view_count;
    bool together; /* Each view is a whole event. */
    bool narrowed; /* By any of the options. */
} RecordChoice;

/* Reports damaged lines, and carries on. Returns an exit status, after a message where a date is
 * bad, or the records cannot be read or lack a named event or group. Whatever happens, end with
 * record_choice_free. */
int record_choice_load(RecordChoice *choice, const Invocation *invocation, bool together,
                       bool milliseconds);
void record_choice_free(RecordChoice *choice);

/* As of now, in the user's zone. False after a message. */
bool summary_or_report(const RecordView *view, Summary *summary);

/* The view that has a solve which is being visited. */
const RecordView *record_choice_view_of(const RecordChoice *choice, const Record *record);

/* Visits each chosen solve, oldest first, holding one at a time. With `by_group` it finishes each
 * group before the next. It may be called many times. False after a message. */
bool record_choice_visit(const RecordChoice *choice, bool by_group, RecordVisitor *visit,
                         void *context);
