#include "records/exchange/cstimer_session.h"

#include "base/number.h"

#include <inttypes.h>

enum { TIMES_PENALTY, TIMES_TOTAL, TIMES_SPLITS };

/* The splits stand latest first, and unused ones are 0. */
static bool read_splits(const json_t *times, Text *splits)
{
    text_clear(splits);
    for (size_t i = json_array_size(times); i-- > TIMES_SPLITS;) {
        int64_t split = 0;
        const json_t *value = json_array_get(times, i);
        if (!json_is_absent(value) && !json_read_whole(value, 0, LONGEST_TIME, &split))
            return false;
        text_printf(splits, "%s%" PRId64, splits->length > 0 ? " " : "", split);
    }
    return true;
}

static bool read_times(const json_t *times, CstimerSession *session, Error *error)
{
    Record *record = &session->solve.record;
    int64_t added;
    if (!json_is_array(times))
        return FAIL(error, "it does not start with [penalty, milliseconds]");
    if (!json_read_whole(json_array_get(times, TIMES_PENALTY), -1, LONGEST_TIME, &added) ||
        (added > 0 && added % PLUS_TWO != 0))
        return FAIL(error, "its penalty is not 0, 2000 for each +2, or -1");
    int plus_twos = min_int((int)(added / PLUS_TWO), MAX_PLUS_TWOS);
    record->penalty = added < 0 ? PENALTY_DNF : (Penalty)plus_twos * PENALTY_PLUS_TWO;
    /* A penalty has room for one more as a late start, and any beyond that join the time. */
    if (added > penalty_time(record->penalty))
        record->penalty |= PENALTY_LATE_START;
    int64_t further = added < 0 ? 0 : added - penalty_time(record->penalty);
    if (!json_read_whole(json_array_get(times, TIMES_TOTAL), 0, LONGEST_TIME - further,
                         &record->time))
        return FAIL(error, "its time is not a number of milliseconds");
    record->time += further;
    if (!read_splits(times, &session->splits))
        return FAIL(error, "a split is not a number of milliseconds");
    record->splits = text_string(&session->splits);
    return true;
}

bool cstimer_session_read_solve(CstimerSession *session, const json_t *solve, Error *error)
{
    Record *record = &session->solve.record;
    if (!read_times(json_array_get(solve, PART_TIMES), session, error))
        return false;
    const json_t *scramble = json_array_get(solve, PART_OWN_SCRAMBLE);
    scramble = json_is_string(scramble) ? scramble : json_array_get(solve, PART_SCRAMBLE);
    record->scramble = json_is_absent(scramble) ? "" : json_string_value(scramble);
    record->comment = json_read_words(json_array_get(solve, PART_COMMENT), &session->comment);
    if (!record->scramble || !record->comment)
        return FAIL(error, "its %s is not text", record->scramble ? "comment" : "scramble");
    record->score = NULL;
    score_take_from_comment(record, &session->score);

    const json_t *date = json_array_get(solve, PART_DATE);
    int64_t seconds = 0;
    if (!json_is_absent(date) && !json_read_whole(date, 0, LATEST_MOMENT / 1000, &seconds))
        return FAIL(error, "its date is not a number of seconds since 1970");
    record->date = seconds * 1000;

    const char *moves = json_string_value(json_array_get(json_array_get(solve, PART_MOVES), 0));
    text_clear(&session->moves);
    respell_from_cstimer(&session->respeller, record->series.puzzle, or_empty(moves),
                         &session->moves);
    record->moves = text_string(&session->moves);
    return true;
}

/* csTimer has the type among the options, and had it in "scr"; CubeTime has it beside the name. */
static const char *scramble_type(const json_t *data)
{
    const char *older = json_string_at(data, "scrType", json_string_at(data, "scr", "333"));
    return json_string_at(json_object_get(data, "opt"), "scrType", older);
}

/* Our own export adds what csTimer has no place for, under "cube". */
bool cstimer_session_describe(CstimerSession *session, const json_t *data, const char *key,
                              json_t *names, Error *error)
{
    Record *record = &session->solve.record;
    Series *series = &record->series;
    const json_t *ours = json_object_get(data, "cube");
    const char *name = json_read_words(json_object_get(data, "name"), &session->name);
    series_set_event(series, json_string_at(ours, "event", scramble_type(data)));
    series->group =
        ours ? json_string_value(json_object_get(ours, "group"))
             : json_unique_name(names, series_event_id(series), name && *name ? name : key);
    if (!source_parse(json_string_at(ours, "source", source_name(SOURCE_IMPORTED)),
                      &series->source) ||
        !marks_parse(json_string_at(ours, "marks", ""), &record->marks))
        return FAIL(error, "sessionData \"%s\" has a source or mark that is not known", key);
    return true;
}

void cstimer_session_free(CstimerSession *session)
{
    text_free(&session->name);
    text_free(&session->comment);
    text_free(&session->splits);
    text_free(&session->moves);
    respeller_free(&session->respeller);
}
