/* Growable UTF-8 text. A zeroed Text is empty. */
#pragma once

#include "base/error.h"

#include <stdarg.h>
#include <stdint.h>

typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

void text_free(Text *text);
void text_clear(Text *text);

/* The text with a NUL after it, valid until the next change. Never NULL. */
const char *text_string(const Text *text);

void text_add(Text *text, const char *string);
/* Adds an item to a list: the string, after the separator unless the text is empty. */
void text_join(Text *text, const char *separator, const char *string);

void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_character(Text *text, uint32_t character);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void text_drop_last_character(Text *text);

/* Adds users' text so that a terminal can only show it: controls and broken UTF-8 become `?`. */
void text_add_safe(Text *text, const char *string);

/* Adds a paragraph as whole lines of at most `width` columns, each indented by `indent`. */
void text_add_wrapped(Text *text, const char *paragraph, int indent, int width);

/* "s" unless the count is one. */
const char *plural(int64_t count);
