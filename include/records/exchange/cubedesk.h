/* CubeDesk's export: {"sessions": [{"id", "name"}, ...], "solves": [SOLVE, ...]}. */
#pragma once

#include "records/exchange/foreign.h"
#include "records/exchange/json_cursor.h"

/* `outline` is json_cursor_outline of the whole file. */
bool cubedesk_recognise(const json_t *outline);
bool cubedesk_read(ForeignReader *reader, json_t *outline, Error *error);
