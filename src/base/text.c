#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistr.h>

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

static void set_length(Text *text, size_t length)
{
    text->length = length;
    if (text->bytes)
        text->bytes[length] = '\0';
}

void text_clear(Text *text)
{
    set_length(text, 0);
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

static char *room_for(Text *text, size_t length)
{
    text->bytes = reserve(text->bytes, &text->capacity, text->length + length + 1, 1);
    return text->bytes + text->length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    memcpy(room_for(text, length), bytes, length);
    set_length(text, text->length + length);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_join(Text *text, const char *separator, const char *string)
{
    text_add(text, text->length ? separator : "");
    text_add(text, string);
}

void text_add_character(Text *text, uint32_t character)
{
    enum { LONGEST = 4 };
    int length = u8_uctomb((uint8_t *)room_for(text, LONGEST), character, LONGEST);
    set_length(text, text->length + (length > 0 ? length : 0));
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = room_for(text, strlen(format));
    int length = vsnprintf(end, text->capacity - text->length, format, arguments);
    if (length > 0 && text->length + length >= text->capacity)
        vsnprintf(room_for(text, length), length + 1, format, again);
    va_end(again);
    set_length(text, text->length + (length > 0 ? length : 0));
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_drop_last_character(Text *text)
{
    set_length(text, utf8_back(text_string(text), text->length));
}

void text_add_safe(Text *text, const char *string)
{
    while (*string) {
        uint32_t character = utf8_next(&string);
        text_add_character(text, character_width(character) < 0 ? '?' : character);
    }
}

void text_add_wrapped(Text *text, const char *paragraph, int indent, int width)
{
    while (*paragraph) {
        const char *line = paragraph;
        int length = (int)utf8_first_line(line, width - indent, &paragraph);
        text_printf(text, "%*s%.*s\n", length ? indent : 0, "", length, line);
    }
}

const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}
