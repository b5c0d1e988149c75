/* One session of csTimer's export, and its solves. A solve is
 * [[penalty, milliseconds, splits...], scramble, comment, seconds, [moves, puzzle]]. */
#pragma once

#include "records/exchange/cstimer_moves.h"
#include "records/exchange/foreign.h"
#include "records/exchange/json_values.h"
#include "records/exchange/score.h"

enum {
    PART_TIMES,
    PART_SCRAMBLE,
    PART_COMMENT,
    PART_DATE,
    PART_MOVES,
    PART_OWN_SCRAMBLE /* Only we write this: the scramble before it was respelt for csTimer. */
};

/* Start with a zeroed one. */
typedef struct {
    ForeignSolve solve; /* The one last read. It borrows from the JSON and from the texts below. */
    Text name, comment, splits, moves;
    Score score;
    Respeller respeller;
} CstimerSession;

/* `data` is the session's entry in sessionData, or NULL; `key` is its number. `names` is for
 * json_unique_name. */
bool cstimer_session_describe(CstimerSession *session, const json_t *data, const char *key,
                              json_t *names, Error *error);
bool cstimer_session_read_solve(CstimerSession *session, const json_t *solve, Error *error);
void cstimer_session_free(CstimerSession *session);
