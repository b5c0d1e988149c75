#include "records/exchange/cubedesk.h"

#include "records/exchange/json_values.h"

#include <math.h>

bool cubedesk_recognise(const json_t *outline)
{
    return json_object_get(outline, "solves");
}

/* The group's name for each session's id. */
static json_t *read_groups(const json_t *sessions)
{
    json_t *groups = json_object(), *taken = json_object();
    Text scratch = {0};
    for (size_t i = 0; i < json_array_size(sessions); i++) {
        const json_t *session = json_array_get(sessions, i);
        const char *name = json_read_words(json_object_get(session, "name"), &scratch);
        if (name && *name)
            json_object_set_new(groups, json_string_at(session, "id", ""),
                                json_string(json_unique_name(taken, "", name)));
    }
    text_free(&scratch);
    json_decref(taken);
    return groups;
}

/* Both are in seconds. "time" includes a +2 and is -1 for a DNF; "raw_time" may be missing. */
static bool read_time(const json_t *solve, Record *record, Error *error)
{
    bool dnf = json_is_true(json_object_get(solve, "dnf"));
    bool plus_two = json_is_true(json_object_get(solve, "plus_two"));
    record->penalty = (dnf ? PENALTY_DNF : 0) | (plus_two ? PENALTY_PLUS_TWO : 0);
    const json_t *raw = json_object_get(solve, "raw_time");
    bool has_raw = !json_is_absent(raw);
    double seconds;
    if (!json_read_real(has_raw ? raw : json_object_get(solve, "time"), -1, LONGEST_TIME / 1000.0,
                        &seconds))
        return FAIL(error, "its time is not a number of seconds");
    record->time = llround(seconds * 1000) - (has_raw ? 0 : penalty_time(record->penalty));
    if (dnf && record->time < 0)
        record->time = 0;
    return record->time >= 0 || FAIL(error, "its time is below zero");
}

static bool read_solve(const json_t *solve, const json_t *groups, Record *record, Error *error)
{
    const char *event = json_string_at(solve, "cube_type", NULL);
    if (event)
        series_set_event(&record->series, event);
    record->series.group =
        json_string_at(groups, json_string_at(solve, "session_id", ""), record->series.group);
    record->scramble = json_string_at(solve, "scramble", "");
    record->comment = json_string_at(solve, "notes", "");
    const json_t *date = json_object_get(solve, "ended_at");
    date = json_is_absent(date) ? json_object_get(solve, "started_at") : date;
    if (!json_is_absent(date) && !json_read_whole(date, 0, LATEST_MOMENT, &record->date))
        return FAIL(error, "its date is not a number of milliseconds since 1970");
    return read_time(solve, record, error);
}

bool cubedesk_read(ForeignReader *reader, json_t *outline, Error *error)
{
    reader->form = (ForeignForm){.name = "CubeDesk JSON", .names_event = true};
    JsonCursor cursor = json_cursor_at(reader->text, NULL, error);
    json_t *sessions =
        json_cursor_go_to(&cursor, outline, "sessions") ? json_cursor_value(&cursor) : NULL;
    json_t *groups = read_groups(sessions);
    json_cursor_go_to(&cursor, outline, "solves");
    for (size_t i = 0; json_cursor_step(&cursor, "[]", i); i++) {
        json_t *value = json_cursor_value(&cursor);
        ForeignSolve solve = {.record.series = reader->options->series};
        Error cause;
        if (value && (!read_solve(value, groups, &solve.record, &cause) ||
                      !reader->take(reader->context, &solve, &cause))) {
            error_set(error, 0, 0, "solve %zu: %s", i + 1, cause.message);
            cursor.failed = true;
        }
        json_decref(value);
        reader->form.solves++;
    }
    json_decref(groups);
    json_decref(sessions);
    return !cursor.failed;
}
