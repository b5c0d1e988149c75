#include "base/memory.h"
#include "records/exchange/export.h"
#include "records/exchange/json_cursor.h"
#include "records/exchange/json_values.h"
#include "records/exchange/score.h"
#include "records/phases.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct ExportedSession {
    size_t series;
    unsigned marks;
    int phases; /* Of its latest solve, leaving out any that was given up before a split. */
} Session;

static void add_string(Text *text, const char *before, const char *words)
{
    text_add(text, before);
    text_add_json(text, json_words(words));
}

/* The splits stand latest first. A record's may be any text, so only the times that it starts with
 * are written, and no more than import takes. */
static void add_times(const Record *record, Text *text)
{
    enum { MOST_SPLITS = MAX_JSON_PARTS - 10 };
    text_printf(text, "[%" PRId64 ",%" PRId64,
                record->penalty & PENALTY_DNF ? -1 : penalty_time(record->penalty), record->time);
    long long *splits = NULL;
    size_t count = 0, capacity = 0;
    char *end;
    for (const char *next = record->splits; *next && count < MOST_SPLITS; next = end) {
        long long split = strtoll(next, &end, 10);
        if (end == next || split < 0 || split > LONGEST_TIME)
            break;
        splits = reserve(splits, &capacity, count + 1, sizeof split);
        splits[count++] = split;
    }
    while (count > 0)
        text_printf(text, ",%lld", splits[--count]);
    text_add(text, "]");
    free(splits);
}

static const char *respelt(CstimerExport *export, const Record *record, const char *moves)
{
    text_clear(&export->scratch);
    respell_for_cstimer(&export->respeller, record->series.puzzle, moves, &export->scratch);
    return text_string(&export->scratch);
}

static void add_solve(CstimerExport *export, const Record *record, Text *text)
{
    text_add(text, "[");
    add_times(record, text);
    /* Only a replay reads the scramble. Where it is respelt for one, ours follows the moves. */
    Record theirs = *record;
    if (*record->moves)
        theirs.scramble = respelt(export, record, record->scramble);
    bool changed = *record->moves && record_fingerprint(&theirs) != record_fingerprint(record);
    add_string(text, ",", changed ? theirs.scramble : record->scramble);
    text_clear(&export->scratch);
    score_add_with_comment(record, &export->scratch);
    add_string(text, ",", text_string(&export->scratch));
    if (record->date)
        text_printf(text, ",%" PRId64, record->date / 1000);
    else
        text_add(text, ",null");
    if (*record->moves) {
        add_string(text, ",[", respelt(export, record, record->moves));
        add_string(text, ",", puzzle_code(record->series.puzzle));
        text_add(text, "]");
    }
    if (changed)
        add_string(text, ",", record->scramble);
    text_add(text, "]");
}

void cstimer_export_add(CstimerExport *export, const Record *record, Text *text)
{
    if (record->marks > export->marks &&
        (!export->next_marks || record->marks < export->next_marks))
        export->next_marks = record->marks;
    if (record->marks != export->marks)
        return;
    Session session = {series_table_index(&export->series, &record->series), record->marks, 1};
    size_t count = export->session_count;
    if (count > 0 && export->sessions[count - 1].series == session.series &&
        export->sessions[count - 1].marks == session.marks) {
        text_add(text, ",");
    } else {
        export->sessions = reserve(export->sessions, &export->capacity, count + 1, sizeof session);
        export->sessions[export->session_count++] = session;
        text_printf(text, "%s\"session%zu\":[", count > 0 ? "]," : "{", count + 1);
    }
    if (!(record->penalty & PENALTY_DNF) || *record->splits)
        export->sessions[export->session_count - 1].phases = record_phases(record).count;
    add_solve(export, record, text);
}

bool cstimer_export_next_pass(CstimerExport *export)
{
    export->marks = export->next_marks;
    export->next_marks = 0;
    return export->marks != 0;
}

/* csTimer lists sessions by name alone, and Twisty Timer has a "Normal" for every puzzle. */
static bool shares_name(const SeriesTable *all, const Series *series)
{
    for (const Series *other = all->items; other < all->items + all->count; other++) {
        if (strcmp(series_group_name(other), series_group_name(series)) == 0 &&
            strcmp(series_event_name(other), series_event_name(series)) != 0)
            return true;
    }
    return false;
}

static json_t *session_data(const SeriesTable *all, Session session, size_t rank)
{
    const Series *series = &all->items[session.series];
    Text marks = {0}, name = {0};
    marks_format(session.marks, &marks);
    if (shares_name(all, series))
        text_printf(&name, "%s ", series_event_name(series));
    text_add(&name, series_group_name(series));
    if (session.marks)
        text_printf(&name, " (%s)", text_string(&marks));
    json_t *data = json_pack("{so s{so} sI s{ss so so ss}}", "name", json_words(text_string(&name)),
                             "opt", "scrType", json_words(series_scramble_type(series)), "rank",
                             (json_int_t)rank, "cube", "source", source_name(series->source),
                             "event", json_words(series_event_name(series)), "group",
                             json_words(series->group), "marks", text_string(&marks));
    if (session.phases > 1)
        json_object_set_new(json_object_get(data, "opt"), "phases", json_integer(session.phases));
    text_free(&marks);
    text_free(&name);
    return data;
}

void cstimer_export_end(CstimerExport *export, Text *text)
{
    json_t *data = json_object();
    for (size_t i = 0; i < export->session_count; i++) {
        char number[24];
        snprintf(number, sizeof number, "%zu", i + 1);
        json_object_set_new(data, number,
                            session_data(&export->series, export->sessions[i], i + 1));
    }
    text_clear(&export->scratch);
    text_add_json(&export->scratch, data);
    text_add(text, export->session_count > 0 ? "]," : "{");
    add_string(text, "\"properties\":{\"sessionData\":", text_string(&export->scratch));
    text_printf(text, ",\"sessionN\":%zu}}\n", export->session_count);

    series_table_free(&export->series);
    respeller_free(&export->respeller);
    text_free(&export->scratch);
    free(export->sessions);
}
