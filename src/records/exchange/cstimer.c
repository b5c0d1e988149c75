/* csTimer's export: {"session1": [SOLVE, ...], "properties": {"sessionData": "JSON"}}. */
#include "records/exchange/cstimer_session.h"
#include "records/exchange/foreign.h"
#include "records/exchange/json_cursor.h"

#include <string.h>

enum { MAX_NAMES = 10000 }; /* In the file's outermost object. */

#define NO_EXPORT "this JSON has no \"session1\", so it is no csTimer export"

static const char session_prefix[] = "session";

/* Takes a session's list. A mistake in a solve is the cursor's failure too. */
static void read_solves(ForeignReader *reader, JsonCursor *cursor, const char *key,
                        const json_t *data)
{
    CstimerSession session = {0};
    const char *number = key + strlen(session_prefix);
    cursor->failed =
        !cstimer_session_describe(&session, json_object_get(data, number), number, cursor->error);
    for (size_t i = 0; json_cursor_step(cursor, "[]", i); i++) {
        json_t *solve = json_cursor_value(cursor);
        Error cause;
        if (solve && (!cstimer_session_read_solve(&session, solve, &cause) ||
                      !reader->take(reader->context, &session.record, &cause))) {
            error_set(cursor->error, 0, 0, "%s, solve %zu: %s", key, i + 1, cause.message);
            cursor->failed = true;
        }
        json_decref(solve);
        reader->form.solves++;
    }
    cstimer_session_free(&session);
}

/* csTimer keeps some values as JSON inside a string; which ones depends on its age. */
static void read_session(ForeignReader *reader, JsonCursor *cursor, const char *key,
                         const json_t *data)
{
    if (json_cursor_peek(cursor) == '[') {
        read_solves(reader, cursor, key, data);
        return;
    }
    json_t *value = json_cursor_value(cursor);
    if (json_is_string(value)) {
        JsonCursor inner = json_cursor_at(json_string_value(value), key, cursor->error);
        read_solves(reader, &inner, key, data);
        cursor->failed = !json_cursor_finish(&inner);
    } else if (!json_is_absent(value)) {
        error_set(cursor->error, 0, 0, "%s is not a list of solves", key);
        cursor->failed = true;
    }
    json_decref(value);
}

static bool unwrap(json_t *object, const char *key, Error *error)
{
    const char *wrapped = json_string_value(json_object_get(object, key));
    if (!wrapped || !*wrapped)
        return true;
    JsonCursor cursor = json_cursor_at(wrapped, key, error);
    json_t *value = json_cursor_value(&cursor);
    bool whole = json_cursor_finish(&cursor);
    json_object_set_new(object, key, value);
    return whole;
}

static bool is_session(JsonCursor *cursor, const char *key)
{
    if (strncmp(key, session_prefix, strlen(session_prefix)) != 0)
        return false;
    const char *number = key + strlen(session_prefix);
    return json_cursor_peek(cursor) == '[' || (*number && !number[strspn(number, "0123456789")]);
}

/* The properties, which name the sessions, come after them. So a first pass fills `outline` with
 * the properties, and with the place in the text of each session. */
static void read_outline(JsonCursor *cursor, json_t *outline)
{
    for (size_t i = 0; json_cursor_step(cursor, "{}", i); i++) {
        json_t *name = json_cursor_key(cursor);
        const char *key = name ? json_string_value(name) : "";
        json_t *value = json_null();
        if (json_object_get(outline, key) || i == MAX_NAMES) {
            json_cursor_fail(cursor, i == MAX_NAMES ? "there are more than 10,000 sessions"
                                                    : "its name is a duplicate");
        } else if (is_session(cursor, key)) {
            value = json_integer(cursor->next - cursor->text);
            json_cursor_skip(cursor);
        } else if (strcmp(key, "properties") == 0) {
            value = json_cursor_value(cursor);
        } else {
            json_decref(json_cursor_value(cursor));
        }
        json_object_set_new(outline, key, value);
        json_decref(name);
    }
}

static bool read_sessions(ForeignReader *reader, const char *text, json_t *outline, Error *error)
{
    if (!unwrap(outline, "properties", error))
        return false;
    json_t *properties = json_object_get(outline, "properties");
    if (!unwrap(properties, "sessionData", error))
        return false;
    const json_t *data = json_object_get(properties, "sessionData");
    if (!json_is_absent(data) && !json_is_object(data))
        return FAIL(error, "sessionData does not describe the sessions");
    JsonCursor cursor = json_cursor_at(text, NULL, error);
    for (void *at = json_object_iter(outline); at && !cursor.failed;
         at = json_object_iter_next(outline, at)) {
        const json_t *place = json_object_iter_value(at);
        if (!json_is_integer(place))
            continue;
        cursor.next = text + json_integer_value(place);
        read_session(reader, &cursor, json_object_iter_key(at), data);
        if (!strchr(",}", json_cursor_peek(&cursor)))
            json_cursor_fail(&cursor, "a comma is missing");
    }
    bool recognised = data || cursor.next > text;
    return !cursor.failed && (recognised || FAIL(error, NO_EXPORT));
}

bool cstimer_read(ForeignReader *reader, const char *text, Error *error)
{
    reader->form = (ForeignForm){.name = "csTimer JSON", .names_puzzle = true};
    JsonCursor cursor = json_cursor_at(text, NULL, error);
    if (json_cursor_peek(&cursor) != '{')
        return FAIL(error, NO_EXPORT);
    json_t *outline = json_object();
    read_outline(&cursor, outline);
    bool whole = json_cursor_finish(&cursor);
    /* A quote or a bracket that is missing in a session upsets the outline somewhere after it, so
     * the session's own mistake is the one to report. */
    Error inner;
    bool read = read_sessions(reader, text, outline, &inner);
    if (!read && (whole || strcmp(inner.message, NO_EXPORT) != 0))
        *error = inner;
    json_decref(outline);
    return whole && read;
}
