/* The part of the records that a command line asks for. */
#pragma once

#include "cli/command.h"
#include "records/records.h"

#define RECORD_CHOICE_OPTIONS                                                                      \
    {"puzzle", 'p', "PUZZLE", "only this puzzle"},                                                 \
        {"event", 0, "NAME", "only this event, such as 333oh or minx"},                            \
    {                                                                                              \
        "group", 'g', "NAME", "only this group: game, real, or a named one"                        \
    }

typedef struct {
    Records *records;
    const RecordView **views; /* None is empty. */
    size_t view_count;
    bool together; /* Each view is a whole event. */
    bool narrowed; /* By any of the options. */
} RecordChoice;

/* Reports damaged lines, and carries on. False, after a message, where the records cannot be read
 * or lack a named event or group. Whatever happens, end with record_choice_free. */
bool record_choice_load(RecordChoice *choice, const Invocation *invocation, bool together);
void record_choice_free(RecordChoice *choice);

/* Visits each chosen solve, oldest first, holding one at a time. With `by_group` it finishes each
 * group before the next. It may be called many times. False after a message. */
bool record_choice_visit(const RecordChoice *choice, bool by_group, RecordVisitor *visit,
                         void *context);
