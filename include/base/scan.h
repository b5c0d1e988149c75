/* Helpers for parsing text. */
#pragma once

#include <stdbool.h>
#include <string.h>
#include <strings.h>

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Steps past any spaces and the word, in either case. Stays put where the word is not there. */
static inline bool skip_word(const char **next, const char *word)
{
    const char *start = *next + strspn(*next, " ");
    if (strncasecmp(start, word, strlen(word)) != 0)
        return false;
    *next = start + strlen(word);
    return true;
}

static inline const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

static inline const char *skip_byte_order_mark(const char *text)
{
    return starts_with(text, "\xEF\xBB\xBF") ? text + 3 : text;
}

/* The line's first CR or LF, or the end of the text. */
static inline const char *line_end(const char *line)
{
    return line + strcspn(line, "\r\n");
}

/* The start of the next line, whichever way lines end. */
static inline const char *line_after(const char *line)
{
    const char *end = line_end(line);
    return end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
}
