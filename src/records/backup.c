#include "records/backup.h"

#include <stdio.h>
#include <string.h>

enum { READ_SIZE = 16384, MOST_COPIES = 9 };

typedef struct {
    char text[64];
} FileName;

/* 0 is the file itself; its copies count from 1. */
static FileName file_name(const TsvFormat *format, int copy)
{
    FileName name = {""};
    if (copy > 1)
        snprintf(name.text, sizeof name.text, "%s.tsv.old%d", format->name, copy);
    else
        snprintf(name.text, sizeof name.text, "%s.tsv%s", format->name, copy ? ".old" : "");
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

static bool ends_with(const Text *text, const Text *end)
{
    return end->length > 0 && end->length <= text->length &&
           memcmp(text->bytes + text->length - end->length, end->bytes, end->length) == 0;
}

/* Copies the file, unless a copy has its first `length` bytes already. Leaves the number of the new
 * copy in `*made`, or 0. A copy that ends in `outdated` is used again, so two programs that save in
 * turn need only one between them. */
static bool make_copy(const Store *store, const TsvFormat *format, const Text *file, size_t length,
                      const Text *outdated, int *made, Error *error)
{
    int unused = MOST_COPIES, reusable = 0;
    bool read = true, is_kept = false;
    Text copy = {0};
    for (int number = MOST_COPIES; read && !is_kept && number > 0; number--) {
        text_clear(&copy);
        read = read_whole(store, file_name(format, number).text, &copy, error);
        is_kept = copy.length >= length && memcmp(text_string(&copy), file->bytes, length) == 0;
        unused = copy.length == 0 ? number : unused;
        reusable = ends_with(&copy, outdated) ? number : reusable;
    }
    text_free(&copy);
    *made = is_kept ? 0 : reusable ? reusable : unused;
    return read && (is_kept || store->replace(store, file_name(format, *made).text, file, error));
}

static ReadOutcome copy_damaged(const Store *store, const TsvFormat *format, size_t line,
                                size_t offset, Error *error)
{
    Text file = {0};
    int made = 0;
    bool safe = read_whole(store, file_name(format, 0).text, &file, error);
    size_t end = offset;
    while (end < file.length && file.bytes[end] != '\n')
        end++;
    /* Another program may have replaced the file with a shorter one since it was read. */
    if (safe && offset < file.length)
        safe = make_copy(store, format, &file, end, &(Text){0}, &made, error);
    text_free(&file);
    if (!safe || !made)
        return safe ? READ_DONE : READ_FAILED;
    error_set(error, 0, 0, "line %zu of %s is damaged; a copy is kept in %s", line,
              file_name(format, 0).text, file_name(format, made).text);
    return READ_DAMAGED;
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

typedef struct {
    const TsvFormat *format;
    const Text *line;
    KnownFile *known;
} Replacement;

static void note_copy(KnownFile *known, const TsvFormat *format, int copy)
{
    if (copy == 0 || copy == known->copy)
        return;
    known->copy = copy;
    text_clear(&known->notice);
    text_printf(
        &known->notice,
        "Another cube had saved %s. What it saved is now in %s; rename that file to use it.",
        file_name(format, 0).text, file_name(format, copy).text);
}

static bool replace_under_lock(const Store *store, void *data, Error *error)
{
    const Replacement *replacement = data;
    const TsvFormat *format = replacement->format;
    KnownFile *known = replacement->known;
    /* Opening the file fails where it is from a later version, which must not even be copied. */
    TsvReader reader = tsv_open(store, format);
    Text found = {0};
    int made = 0;
    bool safe =
        tsv_close(&reader, error) && read_whole(store, file_name(format, 0).text, &found, error);
    if (safe && found.length && !ends_with(&found, &known->line) &&
        !ends_with(&found, replacement->line))
        safe = make_copy(store, format, &found, found.length, &known->line, &made, error);
    text_free(&found);
    if (safe)
        note_copy(known, format, made);
    return safe && tsv_replace(store, format, replacement->line, error);
}

bool backup_replace(const Store *store, const TsvFormat *format, const Text *line, KnownFile *known,
                    Error *error)
{
    if (!store->exclusively(store, "backup", replace_under_lock,
                            &(Replacement){format, line, known}, error))
        return false;
    text_clear(&known->line);
    text_add(&known->line, text_string(line));
    return true;
}

void backup_remember(const TsvReader *reader, KnownFile *known)
{
    text_clear(&known->line);
    for (int i = 0; i < reader->field_count; i++)
        tsv_add(&known->line, reader->fields[i]);
    tsv_end_line(&known->line);
}

void known_file_free(KnownFile *known)
{
    text_free(&known->line);
    text_free(&known->notice);
}
