/* Finds a table's header and separator, and cuts it into rows. */
#include "base/memory.h"
#include "game/exchange/columns.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

/* A title or some notes may stand above the header. */
enum { LINES_ABOVE_HEADER = 20 };

/* The start of a line is enough to know its separator by. */
enum { TELLING_BYTES = 4096 };

/* The likeliest first. */
#define SEPARATORS ";\t|,"
static const char separators[] = SEPARATORS;

typedef struct {
    Column columns[MAX_COLUMNS];
    size_t count, filled; /* Of the header's cells. */
    size_t needed;        /* A row with fewer cells was cut short. */
    char separator;
    const char *rows;
    size_t lines_above;
    bool has_header;
} Layout;

typedef struct {
    ForeignReader *reader;
    Layout layout;
    Text cells[MAX_COLUMNS];
    size_t cell_count;
    size_t filled; /* Cells up to the last that is not empty. */
    Text splits;
    size_t row_line, line;
    bool failed;
    Error *error;
} Table;

static const char *line_after(const char *line)
{
    const char *end = line + strcspn(line, "\r\n");
    return end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
}

static bool has_column(const Layout *layout, Column column)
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

static bool read_header(const char *line, Layout *layout)
{
    layout->separator = separator_of(line);
    layout->count = layout->filled = layout->needed = 0;

    for (bool more = true; more && layout->count < MAX_COLUMNS; line++) {
        size_t length = strcspn(line, SEPARATORS "\r\n");
        Column column = column_named(line, length);
        column = has_column(layout, column) ? COLUMN_OTHER : column;
        layout->columns[layout->count++] = column;
        if (column != COLUMN_OTHER && column != COLUMN_COMMENT && column < COLUMN_PHASE)
            layout->needed = layout->count;
        layout->filled += length > strlen("\"\"");
        line += length;
        more = *line && strchr(separators, *line);
    }
    return layout->count > 1 &&
           (has_column(layout, COLUMN_TIME) || has_column(layout, COLUMN_MILLISECONDS));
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
static Layout bare_layout(const char *text)
{
    Layout layout = {.columns = {COLUMN_TIME, COLUMN_SCRAMBLE, COLUMN_DATE, COLUMN_PENALTY},
                     .count = 4,
                     .needed = 3,
                     .rows = text};
    for (size_t lines = 0; *text && lines < LINES_ABOVE_HEADER; lines++, text = line_after(text)) {
        if (starts_with_time(text)) {
            layout.rows = text;
            layout.lines_above = lines;
            break;
        }
        Layout title;
        read_header(text, &title);
        if (title.filled >= layout.needed)
            break;
    }
    layout.separator = separator_of(first_filled_line(layout.rows));
    return layout;
}

static Layout find_layout(const char *text)
{
    Layout layout = {.rows = text, .has_header = true};
    while (*layout.rows && layout.lines_above++ < LINES_ABOVE_HEADER) {
        bool found = read_header(layout.rows, &layout);
        layout.rows = line_after(layout.rows);
        if (!found)
            continue;
        /* Twisty Timer's backup has commas in its header alone. */
        const char *row = first_filled_line(layout.rows);
        const char *after_puzzle = row + strcspn(row, SEPARATORS "\r\n");
        if (layout.columns[0] == COLUMN_PUZZLE && !has_column(&layout, COLUMN_SOURCE) &&
            strspn(after_puzzle, SEPARATORS) > 0)
            layout.separator = *after_puzzle;
        return layout;
    }
    return bare_layout(text);
}

static ForeignForm form_of(const Layout *layout)
{
    const char *name = !layout->has_header                       ? "Twisty Timer export"
                       : has_column(layout, COLUMN_SOURCE)       ? "cube CSV"
                       : has_column(layout, COLUMN_MILLISECONDS) ? "Twisty Timer backup"
                                                                 : "csTimer CSV";
    return (ForeignForm){.name = name, .names_puzzle = has_column(layout, COLUMN_PUZZLE)};
}

static void add_cell(void *bytes, size_t length, void *context)
{
    Table *table = context;
    const char *start = bytes;
    for (; length > 0 && *start == ' '; length--)
        start++;
    while (length > 0 && start[length - 1] == ' ')
        length--;
    if (table->cell_count < MAX_COLUMNS) {
        text_clear(&table->cells[table->cell_count]);
        text_add_bytes(&table->cells[table->cell_count], length > 0 ? start : "", length);
    }
    table->cell_count++;
    if (length > 0)
        table->filled = table->cell_count;
}

/* The timers leave a quote in a comment as it is, so one can swallow the rows after it. */
static bool holds_rows(const Table *table, const char *cell)
{
    size_t found = 0;
    for (const char *next = strchr(cell, '\n'); next && *next; next++)
        found += *next == table->layout.separator;
    return found + 1 >= table->layout.count && !has_column(&table->layout, COLUMN_SOURCE);
}

static bool read_row(Table *table, Error *error)
{
    const Layout *layout = &table->layout;
    for (size_t i = 0; table->line > table->row_line && i < table->cell_count && i < MAX_COLUMNS;
         i++) {
        if (holds_rows(table, text_string(&table->cells[i])))
            return FAIL(error, "a quote is not closed");
    }
    if (!layout->has_header && table->reader->form.solves == 0 &&
        (table->cell_count < layout->needed || table->filled > layout->count))
        return FAIL(error, "this is no export of csTimer (JSON or CSV), Twisty Timer or cube");
    if (table->cell_count < layout->needed || table->filled > layout->count)
        return FAIL(error, "it has %zu field%s, not %zu", table->cell_count,
                    plural((int64_t)table->cell_count),
                    table->cell_count < layout->needed ? layout->needed : layout->count);
    const char *cells[COLUMN_KINDS] = {0};
    for (size_t i = 0; i < layout->count && i < table->cell_count; i++)
        cells[layout->columns[i]] = text_string(&table->cells[i]);
    Record record;
    table->reader->form.solves++;
    return row_read(cells, table->reader->options, &record, &table->splits, error) &&
           table->reader->take(table->reader->context, &record, error);
}

static void fail_at(Table *table, size_t line, const char *cause)
{
    error_set(table->error, 0, 0, "line %zu: %s", line, cause);
    table->failed = true;
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    Table *table = context;
    Error cause;
    if (!table->failed && table->filled > 0 && !read_row(table, &cause))
        fail_at(table, table->row_line, cause.message);
    table->cell_count = table->filled = 0;
    table->row_line = table->line + 1;
}

static void parse_rows(Table *table, struct csv_parser *parser, const char *end)
{
    table->line = table->layout.lines_above;
    table->row_line = table->line + 1;
    /* A line at a time, so that a mistake's line is known. */
    for (const char *line = table->layout.rows; line < end && !table->failed;) {
        const char *next = line_after(line);
        size_t length = (size_t)(next - line);
        table->line++;
        if (csv_parse(parser, line, length, add_cell, end_row, table) != length)
            fail_at(table, table->line, csv_strerror(csv_error(parser)));
        line = next;
    }
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!table->failed && csv_fini(parser, add_cell, end_row, table) != 0)
        fail_at(table, table->row_line, "a quote is not closed; was the file cut short?");
}

bool table_read(ForeignReader *reader, const char *text, size_t length, Error *error)
{
    enum { FIELD_GROWTH = 1 << 20 };
    Table table = {.reader = reader, .layout = find_layout(text), .error = error};
    reader->form = form_of(&table.layout);
    struct csv_parser parser;
    /* Not strict within a field, as the timers do not double the quotes in a comment. */
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)table.layout.separator);
    csv_set_blk_size(&parser, FIELD_GROWTH);
    parse_rows(&table, &parser, text + length);
    csv_free(&parser);
    for (size_t i = 0; i < COUNT_OF(table.cells); i++)
        text_free(&table.cells[i]);
    text_free(&table.splits);
    return !table.failed;
}
