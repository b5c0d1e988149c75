#include "records/exchange/cstimer_session.h"

#include "records/events.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PART_TIMES, PART_SCRAMBLE, PART_COMMENT, PART_DATE, PART_MOVES };
enum { TIMES_PENALTY, TIMES_TOTAL, TIMES_SPLITS };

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
        return json_is_absent(value) ? "" : json_string_value(value);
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
        if (!json_is_absent(value) && !read_number(value, 0, LONGEST_TIME, &split))
            return false;
        text_printf(splits, "%s%" PRId64, splits->length > 0 ? " " : "", split);
    }
    return true;
}

static bool read_times(const json_t *times, CstimerSession *session, Error *error)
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

bool cstimer_session_read_solve(CstimerSession *session, const json_t *solve, Error *error)
{
    Record *record = &session->record;
    if (!read_times(json_array_get(solve, PART_TIMES), session, error))
        return false;
    const json_t *scramble = json_array_get(solve, PART_SCRAMBLE);
    record->scramble = json_is_absent(scramble) ? "" : json_string_value(scramble);
    record->comment = read_words(json_array_get(solve, PART_COMMENT), &session->comment);
    if (!record->scramble || !record->comment)
        return FAIL(error, "its %s is not text", record->scramble ? "comment" : "scramble");
    const json_t *date = json_array_get(solve, PART_DATE);
    int64_t seconds = 0;
    if (!json_is_absent(date) && !read_number(date, 0, LATEST_MOMENT / 1000, &seconds))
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
bool cstimer_session_describe(CstimerSession *session, const json_t *data, const char *key,
                              Error *error)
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

void cstimer_session_free(CstimerSession *session)
{
    text_free(&session->name);
    text_free(&session->comment);
    text_free(&session->splits);
}
