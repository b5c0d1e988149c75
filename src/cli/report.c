#include "cli/report.h"

#include "base/number.h"
#include "base/utf8.h"
#include "cli/command.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void report(const char *format, ...)
{
    Text message = {0}, safe = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    text_add_safe(&safe, text_string(&message));
    fflush(stdout);
    fprintf(stderr, "cube: %s\n", text_string(&safe));
    text_free(&message);
    text_free(&safe);
}

typedef struct {
    const char *line_start;
    int line, column; /* From 1, in characters. */
} Location;

static Location locate(const char *input, size_t offset)
{
    Location location = {input, 1, 1};
    for (const char *cursor = input; cursor < input + offset && *cursor;)
        if (utf8_next(&cursor) == '\n')
            location = (Location){cursor, location.line + 1, 1};
        else
            location.column++;
    return location;
}

void error_describe(const Error *error, const char *input, Text *text)
{
    if (input && error->length) {
        Location location = locate(input, error->offset);
        if (location.line > 1)
            text_printf(text, "line %d, ", location.line);
        text_printf(text, "column %d: ", location.column);
    }
    text_add_safe(text, error->message);
}

/* Shows the part of the line round the mistake, with carets under it. */
static void print_place(const Error *error, const char *input)
{
    enum { BEFORE = 50, WIDTH = 76 };
    Location location = locate(input, error->offset);
    const char *cursor = location.line_start, *start = input + error->offset;
    for (int skipped = 0; skipped < location.column - BEFORE; skipped++)
        utf8_next(&cursor);
    Text line = {0}, carets = {0};
    for (int used = 0; used < WIDTH && *cursor && *cursor != '\n';) {
        const char *at = cursor;
        uint32_t character = utf8_next(&cursor);
        if (character_width(character) < 0)
            character = character == '\t' || character == '\r' ? ' ' : '?';
        text_add_character(&line, character);
        int width = character_width(character);
        if (at < start + error->length)
            text_add_bytes(&carets, at < start ? "  " : "^^", max_int(width, at == start));
        used += max_int(width, 1);
    }
    fprintf(stderr, "  %s\n  %s%s\n", text_string(&line), text_string(&carets),
            strchr(text_string(&carets), '^') ? "" : "^");
    text_free(&line);
    text_free(&carets);
}

int report_error(const Error *error, const char *input)
{
    Text message = {0};
    error_describe(error, input, &message);
    report("%s", text_string(&message));
    text_free(&message);
    if (input && error->length)
        print_place(error, input);
    return EXIT_FAILED;
}

int report_output_failure(int cause)
{
    if (cause != EPIPE)
        report("cannot write the output: %s", strerror(cause));
    clearerr(stdout);
    return EXIT_FAILED;
}

void print_text(Text *text)
{
    fwrite(text_string(text), 1, text->length, stdout);
    text_free(text);
}
