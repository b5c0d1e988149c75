#include "records/tsv.h"

#include "base/memory.h"
#include "base/scan.h"
#include "base/utf8.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reading one line should be cheap, and so should reading them all. */
enum { FIRST_READ = 2048, FULL_READ = 65536 };

typedef struct {
    char text[64];
} Label;

static Label file_name(const TsvFormat *format)
{
    Label name;
    snprintf(name.text, sizeof name.text, "%s.tsv", format->name);
    return name;
}

static Label header_start(const TsvFormat *format)
{
    Label start;
    snprintf(start.text, sizeof start.text, "# cube %s ", format->name);
    return start;
}

static Text header_of(const TsvFormat *format)
{
    Text header = {0};
    text_printf(&header, "%s%d\n# %s\n", header_start(format).text, format->version,
                format->columns);
    return header;
}

typedef struct {
    int number;
    size_t offset; /* Of its digit in the file. */
} Version;

/* A damaged header must not cost the lines below it, so it stands for the present version. */
static bool read_version(const Store *store, const TsvFormat *format, Version *version,
                         Error *error)
{
    Label first = {0};
    size_t size = sizeof first.text - 1;
    if (!store->read(store, file_name(format).text, 0, first.text, &size, error))
        return false;
    Label start = header_start(format);
    const char *found = strstr(first.text, start.text);
    const char *digits = found ? found + strlen(start.text) : "";
    long number = isdigit((unsigned char)*digits) ? strtol(digits, NULL, 10) : 0;
    if (number > format->version)
        return FAIL(error,
                    "%s is from a later version of cube (format %ld; this one knows %d) and is "
                    "left untouched: update cube to use it",
                    file_name(format).text, number, format->version);
    *version = number > 0
                   ? (Version){(int)number, (size_t)(digits - first.text) + strspn(digits, "0")}
                   : (Version){format->version, 0};
    return true;
}

static bool is_plain(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '\\';
}

static void add_escaped_byte(Text *lines, char byte)
{
    if (byte == '\\' || byte == '\t' || byte == '\n')
        text_add(lines, byte == '\\' ? "\\\\" : byte == '\t' ? "\\t" : "\\n");
    else
        text_printf(lines, "\\x%02x", (unsigned char)byte);
}

void tsv_add(Text *lines, const char *field)
{
    const char *next = field ? field : "";
    if (*next && strchr("=+-@#\"", *next))
        add_escaped_byte(lines, *next++);
    while (*next) {
        const char *start = next;
        while (is_plain(*next))
            next++;
        if (next == start) {
            uint32_t character = utf8_next(&next);
            if (character <= '~' || character == UTF8_INVALID || character_width(character) < 0) {
                while (start < next)
                    add_escaped_byte(lines, *start++);
            }
        }
        text_add_bytes(lines, start, (size_t)(next - start));
    }
    text_add_bytes(lines, "\t", 1);
}

void tsv_add_number(Text *lines, int64_t number)
{
    text_printf(lines, "%" PRId64 "\t", number);
}

void tsv_end_line(Text *lines)
{
    if (lines->length > 0 && lines->bytes[lines->length - 1] == '\t')
        lines->bytes[lines->length - 1] = '\n';
}

/* This comes before any new line, so an older release refuses the file instead of misreading it. A
 * remark then names the columns of the lines that follow. */
static bool raise_version(const Store *store, const TsvFormat *format, Version old, Error *error)
{
    Label name = file_name(format);
    Text remark = {0};
    text_printf(&remark, "# %s\n", format->columns);
    bool done =
        store->set_byte(store, name.text, old.offset, (char)('0' + format->version), error) &&
        store->append(store, name.text, "", &remark, error);
    text_free(&remark);
    return done;
}

bool tsv_append(const Store *store, const TsvFormat *format, const Text *lines, Error *error)
{
    Version version;
    Text header = header_of(format);
    bool done =
        read_version(store, format, &version, error) &&
        (version.number == format->version || raise_version(store, format, version, error)) &&
        store->append(store, file_name(format).text, text_string(&header), lines, error);
    text_free(&header);
    return done;
}

bool tsv_replace(const Store *store, const TsvFormat *format, const Text *lines, Error *error)
{
    Version version;
    Text contents = header_of(format);
    text_add_bytes(&contents, text_string(lines), lines->length);
    bool done = read_version(store, format, &version, error) &&
                store->replace(store, file_name(format).text, &contents, error);
    text_free(&contents);
    return done;
}

TsvReader tsv_open(const Store *store, const TsvFormat *format)
{
    TsvReader reader = {.store = store, .format = format};
    Version version = {0};
    reader.failed = !read_version(store, format, &version, &reader.error);
    reader.version = version.number;
    reader.buffer = reserve(NULL, &reader.capacity, FIRST_READ, 1);
    return reader;
}

/* Keeps the unread bytes and reads more after them, leaving room for a NUL. */
static void refill(TsvReader *reader)
{
    size_t kept = reader->end - reader->start;
    memmove(reader->buffer, reader->buffer + reader->start, kept);
    if (reader->end > 0)
        reader->buffer = reserve(reader->buffer, &reader->capacity, kept + FULL_READ / 2, 1);
    size_t room = reader->end > 0 ? reader->capacity - kept - 1 : FIRST_READ - 1;
    size_t size = room;
    reader->failed =
        !reader->store->read(reader->store, file_name(reader->format).text, reader->file_offset,
                             reader->buffer + kept, &size, &reader->error);
    reader->exhausted = size < room;
    reader->file_offset += size;
    reader->start = 0;
    reader->end = kept + size;
}

/* The next line, ended by a NUL, or NULL after the last. */
static char *next_line(TsvReader *reader, size_t *length)
{
    while (!reader->failed) {
        char *line = reader->buffer + reader->start;
        size_t unread = reader->end - reader->start;
        const char *newline = unread > 0 ? memchr(line, '\n', unread) : NULL;
        if (!newline && !reader->exhausted) {
            refill(reader);
            continue;
        }
        if (unread == 0)
            break;
        *length = newline ? (size_t)(newline - line) : unread;
        reader->offset = reader->file_offset - unread;
        reader->start += *length + (newline != NULL);
        reader->line++;
        if (*length > 0 && line[*length - 1] == '\r')
            --*length;
        line[*length] = '\0';
        return line;
    }
    return NULL;
}

static void unescape(char *field)
{
    char *to = field;
    for (const char *from = field; *from; from++) {
        if (*from != '\\' || !from[1]) {
            *to++ = *from;
        } else if (from[1] == 'x' && isxdigit((unsigned char)from[2]) &&
                   isxdigit((unsigned char)from[3])) {
            *to++ = (char)strtol((const char[]){from[2], from[3], '\0'}, NULL, 16);
            from += 3;
        } else {
            from++;
            *to++ = *from == 't' ? '\t' : *from == 'n' ? '\n' : *from;
        }
    }
    *to = '\0';
}

static void split(TsvReader *reader, char *line, size_t length)
{
    bool escaped = memchr(line, '\\', length) != NULL;
    reader->field_count = 0;
    for (char *field = line; field && reader->field_count < TSV_MAX_FIELDS;) {
        char *tab = *field == '\t' ? field : strchr(field, '\t');
        reader->fields[reader->field_count++] = field;
        if (tab)
            *tab++ = '\0';
        if (escaped)
            unescape(field);
        field = tab;
    }
}

bool tsv_next_with(TsvReader *reader, const char *prefix)
{
    size_t length;
    for (char *line; (line = next_line(reader, &length));) {
        if (*prefix && (*line != *prefix || strncmp(line, prefix, strlen(prefix)) != 0))
            continue;
        if (length == 0 || *(reader->offset == 0 ? skip_byte_order_mark(line) : line) == '#')
            continue;
        split(reader, line, length);
        return true;
    }
    return false;
}

bool tsv_next(TsvReader *reader)
{
    return tsv_next_with(reader, "");
}

void tsv_seek(TsvReader *reader, uint64_t offset)
{
    reader->line = 0;
    if (offset < reader->file_offset &&
        reader->file_offset - offset <= reader->end - reader->start) {
        reader->start = reader->end - (size_t)(reader->file_offset - offset);
        return;
    }
    reader->start = reader->end = 0;
    reader->file_offset = offset;
    reader->exhausted = false;
}

bool tsv_close(TsvReader *reader, Error *error)
{
    free(reader->buffer);
    reader->buffer = NULL;
    if (reader->failed)
        *error = reader->error;
    return !reader->failed;
}
