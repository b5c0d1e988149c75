#include "records/exchange/json_cursor.h"

#include <string.h>

enum {
    PARSING =
        JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK
};

JsonCursor json_cursor_at(const char *text, const char *name, Error *error)
{
    return (JsonCursor){.text = text, .next = text, .name = name, .error = error};
}

void json_cursor_fail(JsonCursor *cursor, const char *cause)
{
    if (cursor->failed)
        return;
    cursor->failed = true;
    size_t line = 1, column = 1;
    for (const char *byte = cursor->text; byte < cursor->next; byte++) {
        bool continues_character = (*byte & 0xC0) == 0x80;
        line += *byte == '\n';
        column = *byte == '\n' ? 1 : column + !continues_character;
    }
    if (cursor->name)
        error_set(cursor->error, 0, 0, "%s, character %zu: %s", cursor->name,
                  (size_t)(cursor->next - cursor->text) + 1, cause);
    else
        error_set(cursor->error, 0, 0, "line %zu, column %zu: %s", line, column, cause);
}

char json_cursor_peek(JsonCursor *cursor)
{
    cursor->next += strspn(cursor->next, " \t\r\n");
    return *cursor->next;
}

static bool take(JsonCursor *cursor, char mark)
{
    bool found = !cursor->failed && json_cursor_peek(cursor) == mark;
    cursor->next += found;
    return found;
}

static bool require(JsonCursor *cursor, char mark, const char *cause)
{
    if (!take(cursor, mark))
        json_cursor_fail(cursor, *cursor->next ? cause : "it ends too soon; was it cut short?");
    return !cursor->failed;
}

bool json_cursor_step(JsonCursor *cursor, const char *brackets, size_t index)
{
    if (index == 0)
        return require(cursor, brackets[0], "a bracket is missing") && !take(cursor, brackets[1]);
    return !take(cursor, brackets[1]) && require(cursor, ',', "a comma or a bracket is missing");
}

static const char *after_string(const char *quote)
{
    for (const char *next = quote + 1;; next += 2) {
        next += strcspn(next, "\"\\");
        if (*next != '\\' || !next[1])
            return next + (*next != '\0');
    }
}

/* Where the value ends, going by its brackets and quotes alone. */
static const char *end_of_value(const char *next, size_t *parts)
{
    *parts = 0;
    if (!*next || !strchr("[{\"", *next))
        return next + strcspn(next, ",]}");
    int depth = 0;
    do {
        char mark = *next;
        next = mark == '"' ? after_string(next) : next + 1;
        depth += (mark == '[' || mark == '{') - (mark == ']' || mark == '}');
        *parts += mark == ',';
    } while (depth > 0 && *next);
    return next;
}

json_t *json_cursor_value(JsonCursor *cursor)
{
    size_t parts;
    json_cursor_peek(cursor);
    const char *end = end_of_value(cursor->next, &parts);
    if (parts > MAX_JSON_PARTS)
        json_cursor_fail(cursor, "this has more than 100,000 parts, which no timer writes");
    if (cursor->failed)
        return NULL;
    json_error_t fault;
    json_t *value = json_loadb(cursor->next, (size_t)(end - cursor->next), PARSING, &fault);
    cursor->next += fault.position - (!value && fault.position > 0);
    if (!value)
        json_cursor_fail(cursor,
                         *fault.text ? fault.text : "there is not enough memory to read it");
    return value;
}

static json_t *take_key(JsonCursor *cursor)
{
    if (json_cursor_peek(cursor) != '"')
        require(cursor, '"', "a name in quotes is missing");
    json_t *key = json_cursor_value(cursor);
    if (require(cursor, ':', "a colon is missing"))
        return key;
    json_decref(key);
    return NULL;
}

json_t *json_cursor_outline(JsonCursor *cursor)
{
    json_t *outline = json_object();
    for (size_t i = 0, parts; json_cursor_step(cursor, "{}", i); i++) {
        json_t *key = take_key(cursor);
        if (i == MAX_JSON_KEYS)
            json_cursor_fail(cursor, "there are more than 10,000 sessions");
        else if (key && json_object_get(outline, json_string_value(key)))
            json_cursor_fail(cursor, "its name is a duplicate");
        if (!cursor->failed) {
            json_cursor_peek(cursor);
            json_object_set_new(outline, json_string_value(key),
                                json_integer(cursor->next - cursor->text));
            cursor->next = end_of_value(cursor->next, &parts);
        }
        json_decref(key);
    }
    return outline;
}

bool json_cursor_go_to(JsonCursor *cursor, const json_t *outline, const char *key)
{
    const json_t *place = json_object_get(outline, key);
    cursor->next = cursor->text + json_integer_value(place);
    return place;
}

bool json_cursor_finish(JsonCursor *cursor)
{
    if (json_cursor_peek(cursor))
        json_cursor_fail(cursor, "something follows the end");
    return !cursor->failed;
}
