/* Cuts a table into rows and cells. */
#include "base/memory.h"
#include "records/exchange/table_layout.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

typedef struct {
    ForeignReader *reader;
    TableLayout layout;
    Text cells[MAX_COLUMNS];
    size_t cell_count;
    size_t filled; /* Cells up to the last that is not empty. */
    Text splits;
    size_t row_line, line;
    bool failed;
    Error *error;
} Table;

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
    return found + 1 >= table->layout.count && !table_layout_has(&table->layout, COLUMN_SOURCE);
}

static bool read_row(Table *table, Error *error)
{
    const TableLayout *layout = &table->layout;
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

/* The length of a cell in one of csTimer's rows. */
static size_t cstimer_cell_length(const TableLayout *layout, size_t column, const char *cell)
{
    bool breaks = layout->columns[column] == COLUMN_SCRAMBLE && column + 1 < layout->count;
    return strcspn(cell, breaks ? ";\r" : ";\r\n");
}

/* csTimer leaves a quote in a comment as it is, and before 2019 the line breaks of a scramble too.
 * Such a row is no CSV, but it has just one semicolon between each two cells. */
static bool is_cstimer_row(const TableLayout *layout, const char *row)
{
    if (!layout->numbered || layout->separator != ';' || !isdigit((unsigned char)*row))
        return false;
    for (size_t i = 0; i < layout->count; i++, row++) {
        row += cstimer_cell_length(layout, i, row);
        if ((*row == ';') == (i + 1 == layout->count))
            return false;
    }
    return true;
}

static int ends_no_row(unsigned char byte)
{
    (void)byte;
    return false;
}

/* Only a cell with a quote at both ends is a quoted one. Returns the start of the next row. */
static const char *parse_cstimer_row(Table *table, struct csv_parser *parser, const char *cell)
{
    csv_set_term_func(parser, ends_no_row);
    for (size_t i = 0; i < table->layout.count; i++) {
        cell += i > 0;
        size_t length = cstimer_cell_length(&table->layout, i, cell);
        if (length >= 2 && *cell == '"' && cell[length - 1] == '"') {
            csv_parse(parser, cell, length, add_cell, NULL, table);
            csv_fini(parser, add_cell, NULL, table);
        } else {
            add_cell((void *)cell, length, table);
        }
        for (const char *end = cell + length; cell < end; cell++)
            table->line += *cell == '\n';
    }
    csv_set_term_func(parser, NULL);
    end_row('\n', table);
    return table_line_after(cell);
}

static void parse_rows(Table *table, struct csv_parser *parser)
{
    const TableLayout *layout = &table->layout;
    table->line = layout->lines_above;
    table->row_line = table->line + 1;
    /* A line at a time, so that a mistake's line is known. */
    for (const char *line = layout->rows, *next; *line && !table->failed; line = next) {
        if (++table->line == table->row_line && is_cstimer_row(layout, line)) {
            next = parse_cstimer_row(table, parser, line);
            continue;
        }
        next = table_line_after(line);
        size_t length = (size_t)(next - line);
        if (csv_parse(parser, line, length, add_cell, end_row, table) != length)
            fail_at(table, table->line, csv_strerror(csv_error(parser)));
    }
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!table->failed && csv_fini(parser, add_cell, end_row, table) != 0)
        fail_at(table, table->row_line, "a quote is not closed; was the file cut short?");
}

bool table_read(ForeignReader *reader, const char *text, Error *error)
{
    enum { FIELD_GROWTH = 1 << 20 };
    Table table = {.reader = reader, .layout = table_layout_find(text), .error = error};
    reader->form = table_layout_form(&table.layout);
    struct csv_parser parser;
    /* Not strict within a field, as the timers do not double the quotes in a comment. */
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)table.layout.separator);
    csv_set_blk_size(&parser, FIELD_GROWTH);
    parse_rows(&table, &parser);
    csv_free(&parser);
    for (size_t i = 0; i < COUNT_OF(table.cells); i++)
        text_free(&table.cells[i]);
    text_free(&table.splits);
    return !table.failed;
}
