#include "modes/host/keyed_file.h"

#include <string.h>

static const char WHOLE[] = "end";

void keyed_end_line(Text *line)
{
    tsv_add(line, WHOLE);
    tsv_end_line(line);
}

static bool take_if_whole(TsvReader *reader)
{
    return reader->field_count > 1 && strcmp(reader->fields[--reader->field_count], WHOLE) == 0;
}

bool keyed_next(TsvReader *reader)
{
    while (tsv_next(reader))
        if (take_if_whole(reader))
            return true;
    return false;
}

static bool next_with_key(TsvReader *reader, const char *key)
{
    while (tsv_next_with(reader, key))
        if (strcmp(reader->fields[0], key) == 0)
            return true;
    return false;
}

bool keyed_find(TsvReader *reader, const char *key)
{
    while (next_with_key(reader, key))
        if (take_if_whole(reader))
            return true;
    return false;
}

static void add_current_line(const TsvReader *reader, Text *lines)
{
    for (int i = 0; i < reader->field_count; i++)
        tsv_add(lines, reader->fields[i]);
    tsv_end_line(lines);
}

/* Damaged lines of other keys are kept, so that the owner can still mend them. */
static bool rewrite(const Store *store, const TsvFormat *format, const char *key, const Text *line,
                    Error *error)
{
    Text lines = {0};
    TsvReader reader = tsv_open(store, format);
    while (tsv_next(&reader))
        if (strcmp(reader.fields[0], key) != 0)
            add_current_line(&reader, &lines);
    text_add(&lines, text_string(line));
    bool done = tsv_close(&reader, error) && tsv_replace(store, format, &lines, error);
    text_free(&lines);
    return done;
}

bool keyed_put(const Store *store, const TsvFormat *format, const char *key, const Text *line,
               Error *error)
{
    Text present = {0};
    TsvReader reader = tsv_open(store, format);
    while (next_with_key(&reader, key))
        add_current_line(&reader, &present);
    bool done = tsv_close(&reader, error);
    if (done && strcmp(text_string(&present), text_string(line)) != 0)
        done = present.length ? rewrite(store, format, key, line, error)
                              : tsv_append(store, format, line, error);
    text_free(&present);
    return done;
}

typedef struct {
    const TsvFormat *format;
    const char *key;
    const Text *line;
} Putting;

static bool put(const Store *store, void *data, Error *error)
{
    const Putting *putting = data;
    return keyed_put(store, putting->format, putting->key, putting->line, error);
}

bool keyed_lock_and_put(const Store *store, const char *lock, const TsvFormat *format,
                        const char *key, const Text *line, Error *error)
{
    return store->exclusively(store, lock, put, &(Putting){format, key, line}, error);
}
