/* csTimer's export: {"session1": [SOLVE, ...], "properties": {"sessionData": "JSON"}}, where a
 * SOLVE is [[penalty, milliseconds, splits...], scramble, comment, seconds, [moves, puzzle]]. */
#include "game/exchange/events.h"
#include "game/exchange/foreign.h"
#include "game/timestamp.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { PART_TIMES, PART_SCRAMBLE, PART_COMMENT, PART_DATE, PART_MOVES };
enum { TIMES_PENALTY, TIMES_TOTAL, TIMES_SPLITS };
enum { PARSING = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL };

static const char session_prefix[] = "session";

typedef struct {
    Record record;
    Text name, comment, splits;
} Session;

static bool is_absent(const json_t *value)
{
    return !value || json_is_null(value);
}

static bool read_number(const json_t *value, int64_t low, int64_t high, int64_t *number)
{
    double real = json_number_value(value);
    if (json_is_string(value)) {
        char *end;
        real = strtod(json_string_value(value), &end);
        if (*end || end == json_string_value(value))
            return false;
    } else if (!json_is_number(value)) {
        return false;
    }
    bool within = real >= (double)low && real <= (double)high;
    *number = within ? (int64_t)real : 0;
    return within;
}

/* csTimer stores what looks like a number as one. NULL where it is neither that nor text. */
static const char *read_words(const json_t *value, Text *scratch)
{
    if (!json_is_number(value))
        return is_absent(value) ? "" : json_string_value(value);
    text_clear(scratch);
    text_printf(scratch, "%.15g", json_number_value(value));
    return text_string(scratch);
}

/* The splits stand latest first, and unused ones are 0. */
static bool read_splits(const json_t *times, Text *splits)
{
    text_clear(splits);
    for (size_t i = json_array_size(times); i-- > TIMES_SPLITS;) {
        int64_t split = 0;
        const json_t *value = json_array_get(times, i);
        if (!is_absent(value) && !read_number(value, 0, LONGEST_TIME, &split))
            return false;
        text_printf(splits, "%s%" PRId64, splits->length > 0 ? " " : "", split);
    }
    return true;
}

static bool read_times(const json_t *times, Session *session, Error *error)
{
    Record *record = &session->record;
    int64_t penalty;
    if (!json_is_array(times))
        return FAIL(error, "it does not start with [penalty, milliseconds]");
    if (!read_number(json_array_get(times, TIMES_PENALTY), -1, LONGEST_TIME, &penalty) ||
        (penalty > 0 && penalty % PLUS_TWO != 0))
        return FAIL(error, "its penalty is not 0, 2000 or -1");
    /* Of several +2s, all but one join the time. */
    int64_t further = penalty > PLUS_TWO ? penalty - PLUS_TWO : 0;
    if (!read_number(json_array_get(times, TIMES_TOTAL), 0, LONGEST_TIME - further, &record->time))
        return FAIL(error, "its time is not a number of milliseconds");
    record->time += further;
    record->penalty = penalty < 0 ? PENALTY_DNF : penalty > 0 ? PENALTY_PLUS_TWO : PENALTY_NONE;
    if (!read_splits(times, &session->splits))
        return FAIL(error, "a split is not a number of milliseconds");
    record->splits = text_string(&session->splits);
    return true;
}

static bool read_solve(const json_t *solve, Session *session, Error *error)
{
    Record *record = &session->record;
    if (!read_times(json_array_get(solve, PART_TIMES), session, error))
        return false;
    const json_t *scramble = json_array_get(solve, PART_SCRAMBLE);
    record->scramble = is_absent(scramble) ? "" : json_string_value(scramble);
    record->comment = read_words(json_array_get(solve, PART_COMMENT), &session->comment);
    if (!record->scramble || !record->comment)
        return FAIL(error, "its %s is not text", record->scramble ? "comment" : "scramble");
    const json_t *date = json_array_get(solve, PART_DATE);
    int64_t seconds = 0;
    if (!is_absent(date) && !read_number(date, 0, LATEST_MOMENT / 1000, &seconds))
        return FAIL(error, "its date is not a number of seconds since 1970");
    record->date = seconds * 1000;
    record->moves = json_string_value(json_array_get(json_array_get(solve, PART_MOVES), 0));
    return true;
}

static const char *string_at(const json_t *object, const char *key, const char *otherwise)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string && *string ? string : otherwise;
}

/* Our own export adds what csTimer has no place for, under "cube". */
static bool describe_session(Session *session, const json_t *data, const char *key, Error *error)
{
    Series *series = &session->record.series;
    const json_t *ours = json_object_get(data, "cube");
    const char *name = read_words(json_object_get(data, "name"), &session->name);
    const char *type =
        string_at(json_object_get(data, "opt"), "scrType", string_at(data, "scr", "333"));
    series_set_event(series, string_at(ours, "event", type));
    series->group = ours ? string_at(ours, "group", "") : name && *name ? name : key;
    series->source = SOURCE_IMPORTED;
    if (!source_parse(string_at(ours, "source", source_name(SOURCE_IMPORTED)), &series->source) ||
        !marks_parse(string_at(ours, "marks", ""), &session->record.marks))
        return FAIL(error, "sessionData \"%s\" has a source or mark that is not known", key);
    return true;
}

static bool read_session(ForeignReader *reader, const char *key, const json_t *solves,
                         const json_t *data, Error *error)
{
    if (!is_absent(solves) && !json_is_array(solves))
        return FAIL(error, "%s is not a list of solves", key);
    Session session = {0};
    const char *number = key + strlen(session_prefix);
    bool read = describe_session(&session, json_object_get(data, number), number, error);
    for (size_t i = 0; read && i < json_array_size(solves); i++) {
        Error cause;
        if (!read_solve(json_array_get(solves, i), &session, &cause) ||
            !reader->take(reader->context, &session.record, &cause))
            read = FAIL(error, "%s, solve %zu: %s", key, i + 1, cause.message);
        reader->form.solves++;
    }
    text_free(&session.name);
    text_free(&session.comment);
    text_free(&session.splits);
    return read;
}

/* csTimer keeps some values as JSON inside a string; which ones depends on its age. */
static bool unwrap(json_t *object, const char *key, Error *error)
{
    const char *wrapped = string_at(object, key, NULL);
    if (!wrapped)
        return true;
    json_error_t fault;
    json_t *value = json_loads(wrapped, PARSING, &fault);
    if (!value)
        return FAIL(error, "%s, character %d: %s", key, fault.position, fault.text);
    json_object_set_new(object, key, value);
    return true;
}

static bool read_sessions(ForeignReader *reader, json_t *root, Error *error)
{
    if (!unwrap(root, "properties", error))
        return false;
    json_t *properties = json_object_get(root, "properties");
    if (!unwrap(properties, "sessionData", error))
        return false;
    const json_t *data = json_object_get(properties, "sessionData");
    if (!is_absent(data) && !json_is_object(data))
        return FAIL(error, "sessionData does not describe the sessions");
    bool recognised = data != NULL;
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        const char *key = json_object_iter_key(at);
        if (strncmp(key, session_prefix, strlen(session_prefix)) != 0)
            continue;
        const char *number = key + strlen(session_prefix);
        bool numbered = *number && !number[strspn(number, "0123456789")];
        if (!numbered && !json_is_array(json_object_iter_value(at)))
            continue;
        if (!unwrap(root, key, error) ||
            !read_session(reader, key, json_object_iter_value(at), data, error))
            return false;
        recognised = true;
    }
    return recognised || FAIL(error, "this JSON has no \"session1\", so it is no csTimer export");
}

bool cstimer_read(ForeignReader *reader, const char *text, size_t length, Error *error)
{
    reader->form = (ForeignForm){.name = "csTimer JSON", .names_puzzle = true};
    json_error_t fault;
    json_t *root = json_loadb(text, length, PARSING, &fault);
    if (!root && fault.line < 0)
        return FAIL(error, "there is not enough memory to read it");
    if (!root)
        return FAIL(error, "line %d, column %d: %s", fault.line, fault.column, fault.text);
    bool read = read_sessions(reader, root, error);
    json_decref(root);
    return read;
}
