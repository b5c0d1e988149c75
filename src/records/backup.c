#include "records/backup.h"

#include <stdio.h>
#include <string.h>

enum { READ_SIZE = 16384 };

static const char ORIGINAL[] = "tsv", COPY[] = "tsv.old";

typedef struct {
    char text[64];
} FileName;

static FileName file_name(const TsvFormat *format, const char *ending)
{
    FileName name;
    snprintf(name.text, sizeof name.text, "%s.%s", format->name, ending);
    return name;
}

static bool read_whole(const Store *store, const char *name, Text *contents, Error *error)
{
    char bytes[READ_SIZE];
    for (size_t size = sizeof bytes; size == sizeof bytes; text_add_bytes(contents, bytes, size))
        if (!store->read(store, name, contents->length, bytes, &size, error))
            return false;
    return true;
}

/* Whether the two are alike up to the end of the line that starts at `offset`. */
static bool agree_through_line(const Text *file, const Text *copy, size_t offset)
{
    size_t end = offset;
    while (end < file->length && file->bytes[end] != '\n')
        end++;
    return end <= file->length && end <= copy->length &&
           memcmp(text_string(file), text_string(copy), end) == 0;
}

static ReadOutcome copy_damaged(const Store *store, const TsvFormat *format, size_t line,
                                size_t offset, Error *error)
{
    FileName name = file_name(format, ORIGINAL), copy_name = file_name(format, COPY);
    Text file = {0}, copy = {0};
    ReadOutcome outcome = READ_FAILED;
    if (read_whole(store, name.text, &file, error) &&
        read_whole(store, copy_name.text, &copy, error)) {
        if (agree_through_line(&file, &copy, offset))
            outcome = READ_DONE;
        else if (store->replace(store, copy_name.text, &file, error))
            outcome = READ_DAMAGED;
    }
    if (outcome == READ_DAMAGED)
        error_set(error, 0, 0, "line %zu of %s is damaged; a copy is kept in %s", line, name.text,
                  copy_name.text);
    text_free(&file);
    text_free(&copy);
    return outcome;
}

ReadOutcome backup_read(const Store *store, const TsvFormat *format, LineReader *read_line,
                        void *data, Error *error)
{
    size_t damaged_line = 0, damaged_offset = 0;
    TsvReader reader = tsv_open(store, format);
    while (tsv_next(&reader)) {
        if (!read_line(&reader, data)) {
            damaged_line = reader.line;
            damaged_offset = (size_t)reader.offset;
        }
    }
    if (!tsv_close(&reader, error))
        return READ_FAILED;
    return damaged_line ? copy_damaged(store, format, damaged_line, damaged_offset, error)
                        : READ_DONE;
}

static bool ends_with(const Text *text, const Text *end)
{
    return end->length > 0 && end->length <= text->length &&
           memcmp(text->bytes + text->length - end->length, end->bytes, end->length) == 0;
}

static bool copy_if_unknown(const Store *store, const TsvFormat *format, const Text *known,
                            Error *error)
{
    /* Opening the file fails where it is from a later version, which must not even be copied. */
    TsvReader reader = tsv_open(store, format);
    Text found = {0};
    bool safe = tsv_close(&reader, error) &&
                read_whole(store, file_name(format, ORIGINAL).text, &found, error) &&
                (!found.length || ends_with(&found, known) ||
                 store->replace(store, file_name(format, COPY).text, &found, error));
    text_free(&found);
    return safe;
}

bool backup_replace(const Store *store, const TsvFormat *format, const Text *line, Text *known,
                    Error *error)
{
    if (!copy_if_unknown(store, format, known, error) || !tsv_replace(store, format, line, error))
        return false;
    text_clear(known);
    text_add(known, text_string(line));
    return true;
}

void backup_remember(const TsvReader *reader, Text *known)
{
    text_clear(known);
    for (int i = 0; i < reader->field_count; i++)
        tsv_add(known, reader->fields[i]);
    tsv_end_line(known);
}
