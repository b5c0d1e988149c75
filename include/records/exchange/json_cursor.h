/* Walks through JSON text, so that jansson is given one small value at a time: its tree of a whole
 * file would take ten to twenty times the file's size. */
#pragma once

#include "base/error.h"

#include <jansson.h>

enum {
    MAX_JSON_PARTS = 100000, /* Of one value that is read whole. */
    MAX_JSON_KEYS = 10000    /* Of an outline. */
};

/* Once `failed`, every function does nothing more. */
typedef struct {
    const char *text; /* Ended by a NUL. */
    const char *next;
    const char *name; /* For messages, where the text is a string inside the file; else NULL. */
    bool failed;
    Error *error;
} JsonCursor;

JsonCursor json_cursor_at(const char *text, const char *name, Error *error);

/* The first character of what comes next. */
char json_cursor_peek(JsonCursor *cursor);

/* Steps to item `index` of the list or object that starts at the cursor, after the item before it
 * has been taken. False at its end. `brackets` is "[]" or "{}". */
bool json_cursor_step(JsonCursor *cursor, const char *brackets, size_t index);

/* Takes what comes next, and gives it to release with json_decref, or NULL. */
json_t *json_cursor_value(JsonCursor *cursor);

/* Passes over an object without checking its values, and gives their places in the text under their
 * keys, to release with json_decref. After a failure it has those that came before. */
json_t *json_cursor_outline(JsonCursor *cursor);

/* Goes to the value of one of an outline's keys. False where it has no such key. */
bool json_cursor_go_to(JsonCursor *cursor, const json_t *outline, const char *key);

/* False where it has failed, or anything is left. */
bool json_cursor_finish(JsonCursor *cursor);

/* Fails, naming the cursor's place. */
void json_cursor_fail(JsonCursor *cursor, const char *cause);
