/* csTimer's export, which CubeTime and we write too:
 * {"session1": [SOLVE, ...], "properties": {"sessionData": "JSON"}}. */
#pragma once

#include "records/exchange/foreign.h"
#include "records/exchange/json_cursor.h"

/* `outline` is json_cursor_outline of the whole file. */
bool cstimer_recognise(json_t *outline);
bool cstimer_read(ForeignReader *reader, json_t *outline, Error *error);
