#include "records/exchange/export.h"

#include "base/memory.h"
#include "records/events.h"
#include "records/exchange/columns.h"
#include "records/series_table.h"

#include <csv.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

json_t *json_words(const char *words)
{
    json_t *string = json_string(words);
    if (!string) {
        Text safe = {0};
        text_add_safe(&safe, words);
        string = json_string(text_string(&safe));
        text_free(&safe);
    }
    return string;
}

static json_t *json_times(const Record *record)
{
    json_t *times = json_array();
    const char *next = record->splits;
    for (char *end; *next; next = end) {
        json_int_t split = strtoll(next, &end, 10);
        if (end == next)
            break;
        json_array_insert_new(times, 0, json_integer(split));
    }
    json_array_insert_new(times, 0, json_integer(record->time));
    json_array_insert_new(
        times, 0, json_integer(record->penalty & PENALTY_DNF ? -1 : penalty_time(record->penalty)));
    return times;
}

static json_t *json_solve(const Record *record)
{
    json_t *solve = json_pack("[oooo]", json_times(record), json_words(record->scramble),
                              json_words(record->comment),
                              record->date ? json_integer(record->date / 1000) : json_null());
    if (*record->moves)
        json_array_append_new(solve, json_pack("[os]", json_words(record->moves),
                                               puzzle_code(record->series.puzzle)));
    return solve;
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

/* csTimer has no marks, so marked solves get sessions of their own, where they spoil no average. */
static json_t *json_session_data(const SeriesTable *all, const Record *record, size_t rank)
{
    const Series *series = &record->series;
    Text marks = {0}, name = {0};
    marks_format(record->marks, &marks);
    if (shares_name(all, series))
        text_printf(&name, "%s ", series_event_name(series));
    text_add(&name, series_group_name(series));
    if (record->marks)
        text_printf(&name, " (%s)", text_string(&marks));
    json_t *data = json_pack("{so s{so} sI s{ss so so ss}}", "name", json_words(text_string(&name)),
                             "opt", "scrType", json_words(series_scramble_type(series)), "rank",
                             (json_int_t)rank, "cube", "source", source_name(series->source),
                             "event", json_words(series_event_name(series)), "group",
                             json_words(series->group), "marks", text_string(&marks));
    text_free(&marks);
    text_free(&name);
    return data;
}

typedef struct {
    json_t *root, *data;
    json_t *sessions; /* The lists of `root`, by series and marks. */
    SeriesTable series;
} Sessions;

static json_t *session_for(Sessions *sessions, const Record *record)
{
    char key[32];
    snprintf(key, sizeof key, "%zu %u", series_table_index(&sessions->series, &record->series),
             record->marks);
    json_t *solves = json_object_get(sessions->sessions, key);
    if (solves)
        return solves;
    solves = json_array();
    json_object_set_new(sessions->sessions, key, solves);
    size_t number = json_object_size(sessions->sessions);
    snprintf(key, sizeof key, "session%zu", number);
    json_object_set(sessions->root, key, solves);
    json_object_set_new(sessions->data, key + strlen("session"),
                        json_session_data(&sessions->series, record, number));
    return solves;
}

static int add_dumped(const char *bytes, size_t length, void *text)
{
    text_add_bytes(text, bytes, length);
    return 0;
}

static void add_json(Text *text, const json_t *json)
{
    json_dump_callback(json, add_dumped, text, JSON_COMPACT | JSON_ENSURE_ASCII);
}

void export_cstimer(const Record *records, size_t count, Text *text)
{
    Sessions sessions = {.root = json_object(), .data = json_object(), .sessions = json_object()};
    for (size_t i = 0; i < count; i++)
        series_table_index(&sessions.series, &records[i].series);
    for (size_t i = 0; i < count; i++)
        json_array_append_new(session_for(&sessions, &records[i]), json_solve(&records[i]));
    Text data = {0};
    add_json(&data, sessions.data);
    json_object_set_new(sessions.root, "properties",
                        json_pack("{ss sI}", "sessionData", text_string(&data), "sessionN",
                                  (json_int_t)json_object_size(sessions.data)));
    add_json(text, sessions.root);
    text_add(text, "\n");
    text_free(&data);
    json_decref(sessions.root);
    json_decref(sessions.data);
    json_decref(sessions.sessions);
    series_table_free(&sessions.series);
}

/* Line breaks are kept, but nothing else that a terminal or a spreadsheet would act on. */
static void add_harmless(Text *text, const char *words)
{
    if (cell_needs_guard(words))
        text_add(text, "'");
    char *copy = copy_string(words);
    for (char *part = copy; *part;) {
        char *end = part + strcspn(part, "\t\r\n");
        char ending = *end;
        *end = '\0';
        text_add_safe(text, part);
        text_add(text, ending == '\n' ? "\n" : ending == '\t' ? " " : "");
        part = end + (ending != '\0');
    }
    free(copy);
}

static void add_cell(Text *text, const char *words, const char *after)
{
    if (*words) {
        Text plain = {0};
        add_harmless(&plain, words);
        size_t room = 2 * plain.length + 2;
        char *quoted = allocate(room, 1);
        text_add_bytes(text, quoted, csv_write(quoted, room, text_string(&plain), plain.length));
        free(quoted);
        text_free(&plain);
    }
    text_add(text, after);
}

void export_csv(const Record *records, size_t count, Text *text)
{
    text_add(text, "Puzzle,Group,Time(millis),Penalty,Date,Source,Marks,Comment,Scramble,Moves,"
                   "Splits\n");
    for (const Record *record = records; record < records + count; record++) {
        add_cell(text, series_event_name(&record->series), ",");
        add_cell(text, record->series.group, ",");
        text_printf(text, "%" PRId64 ",%s,%s,%s,",
                    record->time +
                        (record->penalty & PENALTY_DNF ? 0 : penalty_time(record->penalty)),
                    penalty_cell(record->penalty), timestamp_name(record->date).text,
                    source_name(record->series.source));
        marks_format(record->marks, text);
        text_add(text, ",");
        add_cell(text, record->comment, ",");
        add_cell(text, record->scramble, ",");
        add_cell(text, record->moves, ",");
        add_cell(text, record->splits, "\n");
    }
}
