#include "records/exchange/foreign.h"

#include "base/memory.h"
#include "base/scan.h"
#include "records/exchange/cstimer.h"
#include "records/exchange/cubedesk.h"
#include "records/exchange/list_lines.h"
#include "records/exchange/table.h"
#include "records/exchange/table_layout.h"
#include "records/exchange/time_list.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <unistr.h>

static size_t line_at(const char *text, const char *place)
{
    size_t line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

static bool read_json(ForeignReader *reader, Error *error)
{
    JsonCursor cursor = json_cursor_at(reader->text, NULL, error);
    json_t *outline = json_cursor_peek(&cursor) == '{' ? json_cursor_outline(&cursor) : NULL;
    bool whole = !outline || json_cursor_finish(&cursor);
    bool cstimer = cstimer_recognise(outline), read = false;
    /* A quote or a bracket that is missing among the solves upsets the outline somewhere after it,
     * so they are read even then: their own mistake is the better one to report. */
    if (cstimer || cubedesk_recognise(outline))
        read = (cstimer ? cstimer_read : cubedesk_read)(reader, outline, error);
    else if (whole)
        error_set(error, 0, 0,
                  "this JSON is no export of csTimer, CubeTime or CubeDesk: it has neither "
                  "\"session1\" nor \"solves\"");
    json_decref(outline);
    return whole && read;
}

static bool read_text(ForeignReader *reader, const char *text, size_t length, Error *error)
{
    const char *broken = (const char *)u8_check((const uint8_t *)text, length);
    if (starts_with(text, "PK\3\4"))
        return FAIL(error, "this is a workbook or a zip archive; save it as CSV, or unpack it");
    if (strlen(text) < length)
        return FAIL(error, "line %zu: this is not text, as it has a zero byte",
                    line_at(text, text + strlen(text)));
    if (broken)
        return FAIL(error,
                    "line %zu: this is not UTF-8; save it as that, or give its encoding, as in "
                    "--encoding windows-1252",
                    line_at(text, broken));
    text = skip_byte_order_mark(text);
    char first = *skip_blanks(text);
    if (!first)
        return FAIL(error, "the file is empty");
    reader->text = text;
    /* A bracket before a letter is no JSON, but a shell's prompt or a forum's tag. */
    if (first == '{' || (first == '[' && strchr("[{\"] \r\n", strchr(text, '[')[1])))
        reader->read_form = read_json;
    else if (table_layout_find(text).kind == TABLE_HEADLESS && time_list_recognise(text))
        reader->read_form = time_list_read;
    else
        reader->read_form = table_read;
    return reader->read_form(reader, error);
}

bool foreign_read(ForeignReader *reader, const Text *contents, Error *error)
{
    const char *raw = text_string(contents);
    bool marked_utf16 = starts_with(raw, "\xFF\xFE") || starts_with(raw, "\xFE\xFF");
    const char *encoding = marked_utf16 ? "UTF-16" : reader->options->encoding;
    if (!encoding)
        return read_text(reader, raw, contents->length, error);

    size_t length = 0;
    uint8_t *bytes =
        u8_conv_from_encoding(encoding, iconveh_error, raw, contents->length, NULL, NULL, &length);
    if (!bytes && errno == EILSEQ)
        return FAIL(error, "this is not %s text", encoding);
    if (!bytes)
        return FAIL(error, "this cannot be read as %s; `iconv -l` lists the encodings", encoding);
    size_t capacity = length;
    char *text = reserve(bytes, &capacity, length + 1, 1);
    text[length] = '\0';
    bool read = read_text(reader, text, length, error);
    free(text);
    return read;
}
