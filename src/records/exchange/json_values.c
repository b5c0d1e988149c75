#include "records/exchange/json_values.h"

#include "base/scan.h"

#include <float.h>
#include <stdlib.h>

void text_add_json(Text *text, json_t *value)
{
    /* Escaping all but ASCII keeps the 8-bit controls in users' text from a terminal. */
    char *line = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY |
                                       JSON_REAL_PRECISION(DBL_DIG));
    text_add(text, line ? line : "null");
    free(line);
    json_decref(value);
}

json_t *json_words(const char *words)
{
    json_t *string = json_string(words);
    if (!string) {
        Text safe = {0};
        text_add_safe(&safe, words);
        string = json_string(text_string(&safe));
        text_free(&safe);
    }
    return string;
}

bool json_read_real(const json_t *value, double low, double high, double *number)
{
    *number = json_number_value(value);
    if (json_is_string(value)) {
        char *end;
        *number = strtod(json_string_value(value), &end);
        if (*end || end == json_string_value(value))
            return false;
    } else if (!json_is_number(value)) {
        return false;
    }
    return *number >= low && *number <= high;
}

bool json_read_whole(const json_t *value, int64_t low, int64_t high, int64_t *number)
{
    double real;
    bool read = json_read_real(value, (double)low, (double)high, &real);
    *number = read ? (int64_t)real : 0;
    return read;
}

const char *json_read_words(const json_t *value, Text *scratch)
{
    if (!json_is_number(value))
        return json_is_absent(value) ? "" : json_string_value(value);
    text_clear(scratch);
    text_printf(scratch, "%.15g", json_number_value(value));
    return text_string(scratch);
}

const char *json_string_at(const json_t *object, const char *key, const char *otherwise)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string && *skip_blanks(string) ? string : otherwise;
}

const char *json_unique_name(json_t *taken, const char *scope, const char *name)
{
    if (!json_object_get(taken, scope))
        json_object_set_new(taken, scope, json_object());
    json_t *names = json_object_get(taken, scope); /* How often each has been asked for. */
    json_t *uses = json_object_get(names, name);
    Text unique = {0};
    text_add(&unique, name);
    while (json_object_get(names, text_string(&unique))) {
        json_integer_set(uses, json_integer_value(uses) + 1);
        text_clear(&unique);
        text_printf(&unique, "%s (%" JSON_INTEGER_FORMAT ")", name, json_integer_value(uses));
    }
    json_object_set_new(names, text_string(&unique), json_integer(1));
    const char *kept = json_object_iter_key(json_object_iter_at(names, text_string(&unique)));
    text_free(&unique);
    return kept;
}
