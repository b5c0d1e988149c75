#include "modes/host/limits.h"

#include "base/number.h"
#include "base/suggest.h"
#include "modes/host/keyed_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const TsvFormat limits_format = {"limits", 1, "name\tvalue\tend"};

static const struct {
    const char *name;
    int64_t usual, lowest, highest;
    const char *meaning;
} rows[LIMIT_COUNT] = {
    [LIMIT_MEMORY] = {"memory-mb", 128, 8, 100000, "memory of a session"},
    [LIMIT_PROCESSOR] = {"processor-seconds", 300, 1, 1000000,
                         "processor time of a player in an hour"},
    [LIMIT_TOTAL_PROCESSOR] = {"total-processor-seconds", 3600, 1, 100000000,
                               "processor time in all in an hour"},
    [LIMIT_IDLE] = {"idle-seconds", 1800, 1, 1000000, "time without a key or a click"},
    [LIMIT_DISK] = {"disk-mb", 16, 1, 100000, "disk for a player"},
    [LIMIT_TOTAL_DISK] = {"total-disk-mb", 2048, 1, 100000000, "disk in all"},
    [LIMIT_SESSIONS_OF_KEY] = {"sessions-per-key", 4, 1, MOST_SESSIONS, "sessions of one key"},
    [LIMIT_SESSIONS] = {"sessions", 250, 1, MOST_SESSIONS, "sessions in all"},
    [LIMIT_NEW_PLAYERS] = {"new-per-hour", 300, 1, 100000, "new players in an hour"},
    [LIMIT_PLAYERS] = {"players", 10000, 1, 100000, "players in all"},
};

const char *limit_name(Limit limit)
{
    return rows[limit].name;
}

const char *limit_meaning(Limit limit)
{
    return rows[limit].meaning;
}

static bool parse_pair(const char *name, const char *number, Limit *limit, int64_t *value,
                       Error *error)
{
    Suggestion suggestion = {.typed = name};
    for (*limit = 0; *limit < LIMIT_COUNT; ++*limit) {
        suggestion_offer(&suggestion, rows[*limit].name);
        if (strcmp(rows[*limit].name, name) == 0)
            return number_parse(number, rows[*limit].lowest, rows[*limit].highest, value) ||
                   FAIL(error, "%s is a whole number from %" PRId64 " to %" PRId64 ", not '%.40s'",
                        name, rows[*limit].lowest, rows[*limit].highest, number);
    }
    if (suggestion.best)
        return FAIL(error, "there is no limit '%s'; did you mean %s?", name, suggestion.best);
    return FAIL(error, "there is no limit '%s'; --limits lists them", name);
}

bool limit_parse(const char *text, Limit *limit, int64_t *value, Error *error)
{
    char name[40];
    const char *equals = strchr(text, '=');
    if (!equals)
        return FAIL(error, "give a limit as NAME=NUMBER, such as sessions=50");
    snprintf(name, sizeof name, "%.*s", (int)(equals - text), text);
    return parse_pair(name, equals + 1, limit, value, error);
}

/* No lock is needed, as the file is so short that it is read in one piece. */
bool limits_read(Limits *limits, const Store *store, Error *error)
{
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
        limits->values[limit] = rows[limit].usual;
    TsvReader reader = tsv_open(store, &limits_format);
    while (keyed_next(&reader)) {
        Limit limit;
        int64_t value;
        if (reader.field_count > 1 &&
            parse_pair(reader.fields[0], reader.fields[1], &limit, &value, &(Error){0}))
            limits->values[limit] = value;
    }
    return tsv_close(&reader, error);
}

bool limit_save(const Store *store, Limit limit, int64_t value, Error *error)
{
    const char *name = limit_name(limit);
    Text line = {0};
    tsv_add(&line, name);
    tsv_add_number(&line, value);
    keyed_end_line(&line);
    bool done = keyed_lock_and_put(store, limits_format.name, &limits_format, name, &line, error);
    text_free(&line);
    return done;
}
