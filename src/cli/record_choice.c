#include "cli/record_choice.h"

#include "base/memory.h"
#include "base/suggest.h"
#include "cli/report.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/store.h"
#include "os/zone.h"
#include "puzzles/list.h"
#include "records/groups.h"

#include <stdlib.h>
#include <string.h>

static void report_damage(Damage damage)
{
    Text path = {0};
    /* A visitor to a host has no home. */
    if (!file_path(FOLDER_STATE, "records.tsv", &path, &(Error){0}))
        text_add(&path, "records.tsv");
    if (damage.count > 0)
        report("%s, line %zu: passed over %zu damaged line%s, which you may mend or delete; the "
               "other records are whole",
               text_string(&path), damage.first_line, damage.count, plural((int64_t)damage.count));
    text_free(&path);
}

typedef const char *(*Namer)(const Series *series);

/* Keeps the views that have the name. Where none has, suggests the nearest. */
static Suggestion keep_named(RecordChoice *choice, Namer name_of, const char *name)
{
    Suggestion suggestion = {.typed = name};
    size_t kept = 0;
    for (size_t i = 0; i < choice->view_count; i++) {
        const char *own = name_of(&choice->views[i]->series);
        if (strcmp(own, name) == 0)
            choice->views[kept++] = choice->views[i];
        else
            suggestion_offer(&suggestion, own);
    }
    choice->view_count = kept;
    choice->narrowed = true;
    return suggestion;
}

static bool require_named(RecordChoice *choice, Namer name_of, const char *kind, const char *name)
{
    Suggestion nearest = keep_named(choice, name_of, name);
    if (choice->view_count > 0)
        return true;
    if (nearest.best)
        report("no solves are in the %s '%s'; did you mean '%s'?", kind, name, nearest.best);
    else
        report("no solves are in the %s '%s'; `cube records` lists the %ss", kind, name, kind);
    return false;
}

/* An event with one group has no view of all together, so that group's stands for it. */
static void list_views(RecordChoice *choice, bool together)
{
    const Records *records = choice->records;
    choice->together = together;
    choice->views = allocate(records->view_count, sizeof(const RecordView *));
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        bool ends_event =
            i + 1 == records->view_count || !series_same_event(&view->series, &view[1].series);
        if ((view->together || record_view_is_group(view)) &&
            (together ? ends_event : !view->together))
            choice->views[choice->view_count++] = view;
    }
}

bool option_any_event(const Invocation *invocation, Series *event)
{
    const char *name = option_value(invocation, "event");
    *event = (Series){invocation->puzzle, SOURCE_REAL, "", ""};
    bool known = !name || series_set_event(event, name);
    if (!known || !invocation->puzzle_given || event->puzzle == invocation->puzzle)
        return true;
    usage_error(invocation, "%s is no event of the %s; name just one of the two",
                series_event_title(event), puzzle_name(invocation->puzzle));
    return false;
}

bool option_event(const Invocation *invocation, Series *event)
{
    const char *name = option_value(invocation, "event");
    if (!name || series_set_event(event, name))
        return option_any_event(invocation, event);
    Text ids = {0};
    for (size_t i = 0; event_at(i)->class != EVENT_UNOFFICIAL; i++)
        text_printf(&ids, " %s", event_at(i)->id);
    usage_error(invocation,
                "'%.40s' is no event; give one of%s, or a drill such as pll, ll, lsll or 2gen",
                name, text_string(&ids));
    text_free(&ids);
    return false;
}

bool option_group_is_valid(const Invocation *invocation)
{
    const char *name = option_value(invocation, "group");
    Error error;
    /* An empty name stands for no group. */
    if (!name || !*name || group_check_name(name, &error))
        return true;
    usage_error(invocation, "--group: %s", error.message);
    return false;
}

Records *records_load_or_report(RecordQuery query)
{
    Records *records = records_load(query);
    if (records->failed) {
        report_error(&records->error, NULL);
        records_free(records);
        return NULL;
    }
    report_damage(records->list.damage);
    return records;
}

bool summary_or_report(const RecordView *view, Summary *summary)
{
    Error error;
    bool read = summary_of(view, clock_calendar(), zone_local_time, summary, &error);
    if (!read)
        report_error(&error, NULL);
    return read;
}

/* The start of the option's day, or of so many days after it. */
static bool option_day(const Invocation *invocation, const char *name, int after,
                       Milliseconds *moment)
{
    const char *value = option_value(invocation, name);
    Day day;
    Error error;
    if (!value)
        return true;
    if (!local_day_parse(value, day_of_moment(zone_local_time(clock_calendar())), &day, &error)) {
        usage_error(invocation, "--%s: %s", name, error.message);
        return false;
    }
    *moment = local_day_start(day + after, zone_local_time);
    return true;
}

int record_choice_load(RecordChoice *choice, const Invocation *invocation, bool together,
                       bool milliseconds)
{
    const char *group = option_value(invocation, "group");
    *choice = (RecordChoice){0};
    RecordQuery query = {.store = state_store(), .milliseconds = milliseconds};
    Series event;
    if (!option_any_event(invocation, &event) ||
        !option_day(invocation, "since", 0, &query.span.since) ||
        !option_day(invocation, "until", 1, &query.span.until))
        return EXIT_USAGE;
    if (query.span.until && query.span.until <= query.span.since)
        return usage_error(invocation, "--until is before --since");
    if (!(choice->records = records_load_or_report(query)))
        return EXIT_FAILED;
    list_views(choice, together && !group);
    if (option_value(invocation, "event")) {
        if (!require_named(choice, series_event_name, "event", series_event_name(&event)))
            return EXIT_FAILED;
    } else if (invocation->puzzle_given) {
        keep_named(choice, series_event_name, puzzle_name(invocation->puzzle));
    }
    if (group && !require_named(choice, series_group_name, "group", group))
        return EXIT_FAILED;
    /* A name is known even where none of its solves is in the span of dates. */
    size_t kept = 0;
    for (size_t i = 0; i < choice->view_count; i++) {
        if (choice->views[i]->count > 0)
            choice->views[kept++] = choice->views[i];
    }
    choice->view_count = kept;
    return EXIT_DONE;
}

void record_choice_free(RecordChoice *choice)
{
    records_free(choice->records);
    free(choice->views);
}

const RecordView *record_choice_view_of(const RecordChoice *choice, const Record *record)
{
    size_t series = choice->records->list.entries[record->number - 1].series, i = 0;
    while (choice->together ? !record_view_shows(choice->views[i], &record->series)
                            : choice->views[i]->series_index != series)
        i++;
    return choice->views[i];
}

bool record_choice_visit(const RecordChoice *choice, bool by_group, RecordVisitor *visit,
                         void *context)
{
    const RecordList *list = &choice->records->list;
    uint32_t *indices = allocate(list->count, sizeof *indices);
    size_t count = 0;
    for (size_t i = 0; i < choice->view_count; count += choice->views[i++]->count)
        memcpy(indices + count, choice->views[i]->indices,
               choice->views[i]->count * sizeof *indices);
    if (!by_group)
        record_list_sort(list, indices, count);
    Error error;
    bool read = record_list_visit(list, indices, count, visit, context, &error);
    free(indices);
    if (!read)
        report_error(&error, NULL);
    return read;
}
