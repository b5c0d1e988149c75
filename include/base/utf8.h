/* Characters and their widths on a terminal, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_INVALID = 0xFFFD };

/* Reads one character and steps past it. Gives 0 at the end, without stepping, and UTF8_INVALID
 * for a broken byte. */
uint32_t utf8_next(const char **cursor);

/* The offset of the character before the one at `offset`, or 0 at the start. As for utf8_next, a
 * broken byte is a character. */
size_t utf8_back(const char *string, size_t offset);

/* Spaces of every kind that pasted text brings, and a byte order mark. */
bool is_blank(uint32_t character);

/* Columns that a character takes: 0, 1 or 2, or -1 for one that must not reach a terminal. */
int character_width(uint32_t character);

/* Columns that a string takes, an unsafe character counting as one. */
int utf8_width(const char *string);

/* The bytes of the first line when `string` is wrapped at spaces and newlines to `width` columns.
 * `*rest` is where the next line starts. */
size_t utf8_first_line(const char *string, int width, const char **rest);
