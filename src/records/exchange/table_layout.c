#include "records/exchange/table_layout.h"

#include <ctype.h>
#include <string.h>

/* A title or some notes may stand above the header. */
enum { LINES_ABOVE_HEADER = 20 };

/* The start of a line is enough to know its separator by. */
enum { TELLING_BYTES = 4096 };

/* The likeliest first. */
#define SEPARATORS ";\t|,"
static const char separators[] = SEPARATORS;

const char *table_line_after(const char *line)
{
    const char *end = line + strcspn(line, "\r\n");
    return end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
}

bool table_layout_has(const TableLayout *layout, Column column)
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

static bool read_header(const char *line, TableLayout *layout)
{
    layout->separator = separator_of(line);
    layout->count = layout->filled = layout->needed = 0;

    for (bool more = true; more && layout->count < MAX_COLUMNS; line++) {
        size_t length = strcspn(line, SEPARATORS "\r\n");
        Column column = column_named(line, length);
        column = table_layout_has(layout, column) ? COLUMN_OTHER : column;
        layout->columns[layout->count++] = column;
        if (column != COLUMN_OTHER && column != COLUMN_COMMENT && column < COLUMN_PHASE)
            layout->needed = layout->count;
        layout->filled += length > strlen("\"\"");
        line += length;
        more = *line && strchr(separators, *line);
    }
    return layout->count > 1 &&
           (table_layout_has(layout, COLUMN_TIME) || table_layout_has(layout, COLUMN_MILLISECONDS));
}

static const char *first_filled_line(const char *text)
{
    return text + strspn(text, " \r\n");
}

static bool starts_with_time(const char *line)
{
    line += strspn(line, " \"");
    return isdigit((unsigned char)*line) || strncmp(line, "DNF", strlen("DNF")) == 0;
}

/* Twisty Timer's export for other timers has no header. A title is only passed over where a time
 * follows, and where it has too few cells to be a damaged solve. */
static TableLayout bare_layout(const char *text)
{
    TableLayout layout = {.columns = {COLUMN_TIME, COLUMN_SCRAMBLE, COLUMN_DATE, COLUMN_PENALTY},
                          .count = 4,
                          .needed = 3,
                          .rows = text};
    for (size_t lines = 0; *text && lines < LINES_ABOVE_HEADER;
         lines++, text = table_line_after(text)) {
        if (starts_with_time(text)) {
            layout.rows = text;
            layout.lines_above = lines;
            break;
        }
        TableLayout title;
        read_header(text, &title);
        if (title.filled >= layout.needed)
            break;
    }
    layout.separator = separator_of(first_filled_line(layout.rows));
    return layout;
}

TableLayout table_layout_find(const char *text)
{
    TableLayout layout = {.rows = text, .has_header = true};
    while (*layout.rows && layout.lines_above++ < LINES_ABOVE_HEADER) {
        bool found = read_header(layout.rows, &layout);
        layout.numbered = strncmp(layout.rows, "No.", strlen("No.")) == 0;
        layout.rows = table_line_after(layout.rows);
        if (!found)
            continue;
        /* Twisty Timer's backup has commas in its header alone. */
        const char *row = first_filled_line(layout.rows);
        const char *after_puzzle = row + strcspn(row, SEPARATORS "\r\n");
        if (layout.columns[0] == COLUMN_PUZZLE && !table_layout_has(&layout, COLUMN_SOURCE) &&
            strspn(after_puzzle, SEPARATORS) > 0)
            layout.separator = *after_puzzle;
        return layout;
    }
    return bare_layout(text);
}

ForeignForm table_layout_form(const TableLayout *layout)
{
    const char *name = !layout->has_header                             ? "Twisty Timer export"
                       : table_layout_has(layout, COLUMN_SOURCE)       ? "cube CSV"
                       : table_layout_has(layout, COLUMN_MILLISECONDS) ? "Twisty Timer backup"
                                                                       : "csTimer CSV";
    return (ForeignForm){.name = name, .names_puzzle = table_layout_has(layout, COLUMN_PUZZLE)};
}
