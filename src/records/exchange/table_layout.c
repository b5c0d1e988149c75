#include "records/exchange/table_layout.h"

#include "base/memory.h"
#include "base/scan.h"

#include <ctype.h>
#include <string.h>

/* A title may stand above the header, or whatever else was copied from a terminal with it. */
enum { LINES_ABOVE_HEADER = 200 };

/* The start of a line is enough to know its separator by. */
enum { TELLING_BYTES = 4096 };

/* The likeliest first. */
#define SEPARATORS ";\t|,"
static const char separators[] = SEPARATORS;

static bool has_column(const TableLayout *layout, Column column)
{
    for (size_t i = 0; i < layout->count; i++) {
        if (layout->columns[i] == column)
            return true;
    }
    return false;
}

/* The likeliest separator that the line has outside quotes. */
static char separator_of(const char *line)
{
    const char *best = strchr(separators, ',');
    bool quoted = false;
    for (size_t read = 0; read < TELLING_BYTES && !strchr("\r\n", *line); read++, line++) {
        const char *found = strchr(separators, *line);
        quoted ^= *line == '"';
        if (found && !quoted && found < best)
            best = found;
    }
    return *best;
}

/* Returns how many of its cells are not empty. */
static size_t read_header(const char *line, TableLayout *layout)
{
    size_t filled = 0;
    layout->separator = separator_of(line);
    layout->count = layout->needed = 0;

    for (bool more = true; more && layout->count < MAX_COLUMNS; line++) {
        size_t length = strcspn(line, SEPARATORS "\r\n");
        Column column = column_named(line, length);
        column = has_column(layout, column) ? COLUMN_OTHER : column;
        layout->columns[layout->count++] = column;
        if (column != COLUMN_OTHER && column != COLUMN_COMMENT && column < COLUMN_SCORE)
            layout->needed = layout->count;
        filled += length > strlen("\"\"");
        line += length;
        more = *line && strchr(separators, *line);
    }
    return filled;
}

static TableKind kind_of(const char *header, const TableLayout *layout)
{
    static const struct {
        const char *start;
        TableKind kind;
    } headers[] = {
        {"No.;", TABLE_CSTIMER},
        {"Time,Comment,Scramble,Date", TABLE_CUBETIME},
        {"Puzzle,Category,Time(millis),", TABLE_TWISTY_TIMER},
        {"\"Puzzle\";\"Category\";\"Time(millis)\";", TABLE_CUBIC_TIMER},
    };
    if (has_column(layout, COLUMN_SOURCE))
        return TABLE_OURS;
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        if (starts_with(header, headers[i].start))
            return headers[i].kind;
    }
    return TABLE_PLAIN;
}

static const char *first_filled_line(const char *text)
{
    return text + strspn(text, " \r\n");
}

static bool starts_with_time(const char *line)
{
    line += strspn(line, " \"");
    return isdigit((unsigned char)*line) || starts_with(line, "DNF") || starts_with(line, "--");
}

/* A title is passed over only where a time follows, and where it has too few cells to be a damaged
 * solve. */
static TableLayout headless_layout(const char *text)
{
    TableLayout layout = {.kind = TABLE_HEADLESS,
                          .columns = {COLUMN_TIME, COLUMN_SCRAMBLE, COLUMN_DATE, COLUMN_PENALTY},
                          .count = 4,
                          .needed = 3,
                          .rows = text};
    for (size_t lines = 0; *text && lines < LINES_ABOVE_HEADER; lines++, text = line_after(text)) {
        if (starts_with_time(text)) {
            layout.rows = text;
            layout.lines_above = lines;
            break;
        }
        if (read_header(text, &(TableLayout){0}) >= layout.needed)
            break;
    }
    layout.separator = separator_of(first_filled_line(layout.rows));
    return layout;
}

TableLayout table_layout_find(const char *text)
{
    TableLayout layout = {.rows = text};
    while (*layout.rows && layout.lines_above++ < LINES_ABOVE_HEADER) {
        const char *header = layout.rows;
        layout.rows = line_after(header);
        /* A solve's own comment may be the word "time". */
        if (starts_with_time(header) || read_header(header, &layout) < 1 || layout.count < 2 ||
            !(has_column(&layout, COLUMN_TIME) || has_column(&layout, COLUMN_MILLISECONDS)))
            continue;
        layout.kind = kind_of(header, &layout);
        /* Twisty Timer's backup has commas in its header alone. */
        const char *row = first_filled_line(layout.rows);
        const char *after_puzzle = row + strcspn(row, SEPARATORS "\r\n");
        if (layout.columns[0] == COLUMN_PUZZLE && layout.kind != TABLE_OURS &&
            strspn(after_puzzle, SEPARATORS) > 0)
            layout.separator = *after_puzzle;
        return layout;
    }
    return headless_layout(text);
}

ForeignForm table_layout_form(const TableLayout *layout)
{
    static const char *const names[] = {
        [TABLE_PLAIN] = "CSV",
        [TABLE_OURS] = "cube CSV",
        [TABLE_CSTIMER] = "csTimer CSV",
        [TABLE_CUBETIME] = "CubeTime CSV",
        [TABLE_TWISTY_TIMER] = "Twisty Timer backup",
        [TABLE_CUBIC_TIMER] = "Cubic Timer backup",
        [TABLE_HEADLESS] = "Twisty Timer export",
    };
    return (ForeignForm){.name = names[layout->kind],
                         .warning = layout->kind == TABLE_CUBETIME
                                        ? "It has no +2s or DNFs; CubeTime's JSON export has them."
                                        : NULL,
                         .names_event = has_column(layout, COLUMN_PUZZLE)};
}
