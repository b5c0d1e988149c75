/* Versioned files of tab-separated fields in a Store. A file starts with `# cube NAME VERSION`.
 * One from a later version is neither read nor changed: every function fails and says why. */
#pragma once

#include "records/store.h"

enum { TSV_MAX_FIELDS = 24 };

typedef struct {
    char name[32];       /* "records" is kept in records.tsv. */
    int version;         /* From 1 to 9. */
    const char *columns; /* Their names with tabs between, for people who open the file. */
} TsvFormat;

/* Each adds a field to the last line of `lines`. Any string may be a field, and NULL is an empty
 * one: what would break the line, steer a terminal or start a formula is escaped. */
void tsv_add(Text *lines, const char *field);
void tsv_add_number(Text *lines, int64_t number);
void tsv_end_line(Text *lines);

/* A crash can cut an appended line short, so end it with a field that shows whether it is whole.
 * Appending raises an older file's version and leaves its lines, so those must stay readable. */
bool tsv_append(const Store *store, const TsvFormat *format, const Text *lines, Error *error);
bool tsv_replace(const Store *store, const TsvFormat *format, const Text *lines, Error *error);

/* Reads a file of any size in little memory:
 *
 *     TsvReader reader = tsv_open(store, &format);
 *     while (tsv_next(&reader))
 *         use(reader.fields, reader.field_count);
 *     return tsv_close(&reader, error);
 */
typedef struct {
    const char *fields[TSV_MAX_FIELDS]; /* Unescaped, and valid until the next line is read. */
    int field_count;
    int version;     /* The file's own, which may be an earlier one. */
    size_t line;     /* From 1. */
    uint64_t offset; /* Where the line starts in the file. */

    /* The rest is private. */
    const Store *store;
    const TsvFormat *format;
    char *buffer;
    size_t start, end, capacity;
    uint64_t file_offset;
    bool exhausted, failed;
    Error error;
} TsvReader;

TsvReader tsv_open(const Store *store, const TsvFormat *format);

/* Goes to the `offset` of a line that was read before. A short way forward costs no new read. */
void tsv_seek(TsvReader *reader, uint64_t offset);

/* Steps to the next line that is neither empty nor a `#` remark. */
bool tsv_next(TsvReader *reader);

/* The same, but passes quickly over the lines that do not start with `prefix`. */
bool tsv_next_with(TsvReader *reader, const char *prefix);

/* False where the file could not be read. */
bool tsv_close(TsvReader *reader, Error *error);
