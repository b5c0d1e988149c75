/* One session of csTimer's export, and its solves. A solve is
 * [[penalty, milliseconds, splits...], scramble, comment, seconds, [moves, puzzle]]. */
#pragma once

#include "records/record.h"

#include <jansson.h>

/* Start with a zeroed one. */
typedef struct {
    Record record; /* The solve last read. It borrows from the JSON and from the texts below. */
    Text name, comment, splits;
} CstimerSession;

/* `data` is the session's entry in sessionData, or NULL; `key` is its number. */
bool cstimer_session_describe(CstimerSession *session, const json_t *data, const char *key,
                              Error *error);
bool cstimer_session_read_solve(CstimerSession *session, const json_t *solve, Error *error);
void cstimer_session_free(CstimerSession *session);

static inline bool json_is_absent(const json_t *value)
{
    return !value || json_is_null(value);
}
