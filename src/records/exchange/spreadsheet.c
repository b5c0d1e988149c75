#include "records/exchange/spreadsheet.h"

#include "base/number.h"
#include "base/utf8.h"

#include <string.h>

/* Where a spreadsheet may start a new cell. */
#define SEPARATORS ",;|\t\n"

bool spreadsheet_number(const char *cell, int64_t low, int64_t high, int64_t *number)
{
    enum { THOUSAND = 3 };
    char digits[24] = "";
    for (size_t count = 0, group = 0; *cell && count + 1 < sizeof digits;) {
        uint32_t character = utf8_next(&cell);
        if (character >= '0' && character <= '9') {
            digits[count++] = (char)character;
            group++;
            continue;
        }
        bool point = character == '.' || character == ',';
        bool mark = point || character == '\'' || is_blank(character);
        if (mark && group > 0 && group <= THOUSAND && strspn(cell, "0123456789") == THOUSAND)
            group = 0;
        else if (point && !cell[strspn(cell, "0")])
            cell += strlen(cell);
        else
            return false;
    }
    return !*cell && number_parse(digits, low, high, number);
}

/* Whether the text after `before` needs a guard. One that starts with ' gets one too, so that the
 * guards can be told from the user's own apostrophes. */
static bool needs_guard(char before, const char *text)
{
    if (before && !strchr(SEPARATORS, before))
        return false;
    text += strspn(text, " \"");
    /* A square-1's (1,-3) stays readable: with its stray bracket it is no formula. */
    if (before == ',' && text[0] == '-' && is_digit(text[1]) && text[2] == ')')
        return false;
    return *text && strchr("=+-@'", *text);
}

void spreadsheet_guard(const char *words, Text *text)
{
    for (char before = '\0'; *words; before = words[-1]) {
        size_t length = strcspn(words, SEPARATORS);
        length += words[length] != '\0';
        text_add(text, needs_guard(before, words) ? "'" : "");
        text_add_bytes(text, words, length);
        words += length;
    }
}

void spreadsheet_unguard(Text *cell)
{
    /* Most cells have no guard, though a scramble is full of apostrophes. */
    if (cell->length == 0 || (*cell->bytes != '\'' && !strpbrk(cell->bytes, SEPARATORS)))
        return;
    size_t kept = 0;
    char before = '\0';
    for (size_t i = 0; i < cell->length; i++) {
        char byte = cell->bytes[i];
        if (byte != '\'' || !needs_guard(before, cell->bytes + i + 1))
            cell->bytes[kept++] = byte;
        before = byte;
    }
    cell->length = kept;
    cell->bytes[kept] = '\0';
}
