#include "records/exchange/loose_rows.h"

#include "base/number.h"
#include "base/scan.h"

#include <string.h>

static bool ends_line(const char *place)
{
    return !*place || *place == '\r' || *place == '\n';
}

/* `escapes` are the characters that make a quote or themselves after them stand for itself. */
static void set_cell(Text *cell, const char *start, const char *end, const char *escapes)
{
    text_clear(cell);
    for (const char *next = start; *escapes && next + 1 < end; next++) {
        if ((next[1] == '"' || next[1] == *next) && strchr(escapes, *next)) {
            text_add_bytes(cell, start, (size_t)(next - start));
            start = ++next;
        }
    }
    text_add_bytes(cell, start, (size_t)(end - start));
}

/* csTimer quotes a cell only where it holds a semicolon or a line break, and before 2019 not even
 * the line breaks of a scramble. */
static const char *read_cstimer(const TableLayout *layout, const char *next, Text *cells)
{
    if (layout->separator != ';' || !is_digit(*next))
        return NULL;
    for (size_t i = 0; i < layout->count; i++) {
        bool last = i + 1 == layout->count;
        bool breaks = layout->columns[i] == COLUMN_SCRAMBLE && !last;
        const char *end = next + strcspn(next, breaks ? ";\r" : ";\r\n");
        if ((*end == ';') == last)
            return NULL;
        bool quoted = end - next >= 2 && *next == '"' && end[-1] == '"';
        set_cell(&cells[i], next + quoted, end - quoted, quoted ? "\"" : "");
        next = end + !last;
    }
    return next;
}

static const char *find_between(const char *start, const char *end, const char *part)
{
    size_t length = strlen(part);
    for (; start + length <= end; start++) {
        if (*start == *part && memcmp(start, part, length) == 0)
            return start;
    }
    return NULL;
}

static const char twisty_separator[] = "\";\"";

static bool starts_twisty_row(const char *line)
{
    return *line == '"' && find_between(line, line_end(line), twisty_separator);
}

/* Twisty Timer puts quotes round every cell and escapes nothing, so a row ends only where the next
 * begins. Its last cell is the comment, which may hold anything. Cubic Timer writes \" and \\. */
static const char *read_twisty(const TableLayout *layout, const char *row, Text *cells)
{
    if (!starts_twisty_row(row))
        return NULL;
    const char *end = row;
    for (const char *line = row; *line && (line == row || !starts_twisty_row(line));
         line = line_after(line))
        end = ends_line(line + strspn(line, " `")) ? end : line_end(line);
    while (end[-1] == ' ')
        end--;
    const char *escapes = layout->kind == TABLE_CUBIC_TIMER ? "\\\"" : "";
    const char *next = row + 1;
    for (size_t i = 0; i + 1 < layout->count; i++) {
        const char *cell_end = find_between(next, end, twisty_separator);
        if (!cell_end)
            return NULL;
        set_cell(&cells[i], next, cell_end, escapes);
        next = cell_end + strlen(twisty_separator);
    }
    if (next == end || end[-1] != '"')
        return NULL;
    set_cell(&cells[layout->count - 1], next, end - 1, escapes);
    return end;
}

/* CubeTime quotes the comment alone, though a square-1's scramble has commas and a megaminx's has
 * line breaks. The date ends the row, and is always in UTC. */
static const char *read_cubetime(const TableLayout *layout, const char *row, Text *cells)
{
    static const char some_date[] = ",2024-01-02 10:00:00 +0000", zone[] = " +0000";
    const char *comment = row + strspn(row, "0123456789.");
    if (layout->count != 4 || !is_digit(*row) || !starts_with(comment, ",\""))
        return NULL;
    const char *quote = strchr(comment + 2, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    if (!quote || quote[1] != ',' || quote[2] == '"')
        return NULL;
    const char *scramble = quote + 2;
    for (const char *line = scramble; *line && (line == scramble || !is_digit(*line));
         line = line_after(line)) {
        const char *end = line_end(line);
        if ((size_t)(end - line) < strlen(some_date) ||
            strncmp(end - strlen(zone), zone, strlen(zone)) != 0)
            continue;
        const char *comma = end - strlen(some_date);
        set_cell(&cells[0], row, comment, "");
        set_cell(&cells[1], comment + 2, quote, "\"");
        set_cell(&cells[2], scramble, comma, "");
        set_cell(&cells[3], comma + 1, end, "");
        return *comma == ',' ? end : NULL;
    }
    return NULL;
}

const char *loose_row_read(const TableLayout *layout, const char *row, Text *cells)
{
    switch (layout->kind) {
    case TABLE_CSTIMER:
        return read_cstimer(layout, row, cells);
    case TABLE_TWISTY_TIMER:
    case TABLE_CUBIC_TIMER:
        return read_twisty(layout, row, cells);
    case TABLE_CUBETIME:
        return read_cubetime(layout, row, cells);
    default:
        return NULL;
    }
}
