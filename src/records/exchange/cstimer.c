#include "records/exchange/cstimer.h"

#include "base/scan.h"
#include "records/exchange/cstimer_session.h"

#include <string.h>

typedef struct {
    ForeignReader *reader;
    const json_t *data; /* sessionData */
    json_t *names;      /* Those that sessions have taken so far. */
} CstimerFile;

/* The "12" of "session12", or NULL for another key. */
static const char *session_number(const char *key)
{
    return starts_with(key, "session") ? key + strlen("session") : NULL;
}

static bool is_numbered(const char *key)
{
    const char *number = session_number(key);
    return number && *number && !number[strspn(number, "0123456789")];
}

bool cstimer_recognise(json_t *outline)
{
    for (void *at = json_object_iter(outline); at; at = json_object_iter_next(outline, at)) {
        if (is_numbered(json_object_iter_key(at)))
            return true;
    }
    return json_object_get(outline, "properties");
}

/* Takes a session's list. A mistake in a solve is the cursor's failure too. */
static void read_solves(CstimerFile *file, JsonCursor *cursor, const char *key)
{
    ForeignReader *reader = file->reader;
    CstimerSession session = {0};
    const char *number = session_number(key);
    for (size_t i = 0; json_cursor_step(cursor, "[]", i); i++) {
        /* Not before the loop, so that an empty session takes no name away from a full one. */
        if (i == 0 && !cstimer_session_describe(&session, json_object_get(file->data, number),
                                                number, file->names, cursor->error))
            cursor->failed = true;
        json_t *solve = json_cursor_value(cursor);
        Error cause;
        if (solve && (!cstimer_session_read_solve(&session, solve, &cause) ||
                      !reader->take(reader->context, &session.solve, &cause))) {
            error_set(cursor->error, 0, 0, "%s, solve %zu: %s", key, i + 1, cause.message);
            cursor->failed = true;
        }
        json_decref(solve);
        reader->form.solves++;
    }
    cstimer_session_free(&session);
}

/* csTimer keeps some values as JSON inside a string; which ones depends on its age. */
static void read_session(CstimerFile *file, JsonCursor *cursor, const char *key)
{
    if (json_cursor_peek(cursor) == '[') {
        read_solves(file, cursor, key);
        return;
    }
    json_t *value = json_cursor_value(cursor);
    if (json_is_string(value)) {
        JsonCursor inner = json_cursor_at(json_string_value(value), key, cursor->error);
        read_solves(file, &inner, key);
        cursor->failed = !json_cursor_finish(&inner);
    } else if (!json_is_absent(value)) {
        error_set(cursor->error, 0, 0, "%s is not a list of solves", key);
        cursor->failed = true;
    }
    json_decref(value);
}

/* Where the value is JSON inside a string, gives what that says instead. Takes over the reference.
 */
static json_t *unwrap(json_t *value, const char *name, JsonCursor *outer)
{
    if (json_string_length(value) == 0)
        return value;
    JsonCursor cursor = json_cursor_at(json_string_value(value), name, outer->error);
    json_t *inner = json_cursor_value(&cursor);
    outer->failed |= !json_cursor_finish(&cursor);
    json_decref(value);
    return inner;
}

static bool read_sessions(CstimerFile *file, json_t *outline, JsonCursor *cursor)
{
    for (void *at = json_object_iter(outline); at && !cursor->failed;
         at = json_object_iter_next(outline, at)) {
        const char *key = json_object_iter_key(at);
        json_cursor_go_to(cursor, outline, key);
        if (is_numbered(key) || (session_number(key) && json_cursor_peek(cursor) == '['))
            read_session(file, cursor, key);
        else
            json_decref(json_cursor_value(cursor));
        if (!strchr(",}", json_cursor_peek(cursor)))
            json_cursor_fail(cursor, "a comma is missing");
    }
    return !cursor->failed;
}

bool cstimer_read(ForeignReader *reader, json_t *outline, Error *error)
{
    reader->form = (ForeignForm){.name = "csTimer JSON", .names_event = true};
    JsonCursor cursor = json_cursor_at(reader->text, NULL, error);
    /* The properties name the sessions, but come after them in the file. */
    json_t *properties = NULL;
    if (json_cursor_go_to(&cursor, outline, "properties"))
        properties = unwrap(json_cursor_value(&cursor), "properties", &cursor);
    json_t *data =
        unwrap(json_incref(json_object_get(properties, "sessionData")), "sessionData", &cursor);
    bool read = !cursor.failed;
    if (read && !json_is_absent(data) && !json_is_object(data))
        read = FAIL(error, "sessionData does not describe the sessions");
    CstimerFile file = {.reader = reader, .data = data, .names = json_object()};
    read = read && read_sessions(&file, outline, &cursor) &&
           (data || reader->form.solves > 0 || json_object_get(outline, "session1") ||
            FAIL(error, "this JSON has no \"session1\", so it is no csTimer export"));
    json_decref(file.names);
    json_decref(data);
    json_decref(properties);
    return read;
}
