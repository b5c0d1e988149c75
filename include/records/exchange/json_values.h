/* Values to and from JSON. Other timers are loose about the difference between numbers and text. */
#pragma once

#include "base/text.h"

#include <jansson.h>

/* Adds the value as one compact line, without its newline, and releases it. */
void text_add_json(Text *text, json_t *value);

/* A JSON string of any bytes, as a record that was edited by hand need not be UTF-8. */
json_t *json_words(const char *words);

static inline bool json_is_absent(const json_t *value)
{
    return !value || json_is_null(value);
}

/* Reads a number from `low` to `high`, also one in quotes. */
bool json_read_real(const json_t *value, double low, double high, double *number);

/* The same, without any fraction. */
bool json_read_whole(const json_t *value, int64_t low, int64_t high, int64_t *number);

/* Reads text, also where it was stored as a number, which is then spelt in `scratch`. "" where the
 * value is absent, and NULL where it is something else. */
const char *json_read_words(const json_t *value, Text *scratch);

/* The string under a key, unless it is missing or blank. */
const char *json_string_at(const json_t *object, const char *key, const char *otherwise);

/* Sessions may share a name and still be meant apart. This gives the name itself the first time
 * that it is asked for with `scope`, and then "name (2)", "name (3)". `taken` is an object that
 * starts empty; the result lives as long as it does. */
const char *json_unique_name(json_t *taken, const char *scope, const char *name);
