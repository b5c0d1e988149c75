#include "records/exchange/table.h"

#include "base/memory.h"
#include "base/scan.h"
#include "records/exchange/loose_rows.h"
#include "records/exchange/spreadsheet.h"

#include <csv.h>
#include <string.h>

typedef struct {
    ForeignReader *reader;
    TableLayout layout;
    Text cells[MAX_COLUMNS];
    size_t cell_count;
    bool overfull; /* A cell past those that are held is not empty. */
    Row row;
    size_t row_line, line;
    bool failed;
    Error *error;
} Table;

static void add_cell(void *bytes, size_t length, void *context)
{
    Table *table = context;
    if (table->cell_count < MAX_COLUMNS) {
        text_clear(&table->cells[table->cell_count]);
        text_add_bytes(&table->cells[table->cell_count], bytes, length);
    } else {
        table->overfull |= length > 0;
    }
    table->cell_count++;
}

static const char *trimmed(Text *cell)
{
    while (cell->length > 0 && cell->bytes[cell->length - 1] == ' ')
        text_drop_last_character(cell);
    return text_string(cell) + strspn(text_string(cell), " ");
}

/* Points the row at the cells, and returns their number up to the last that is not empty. */
static size_t gather_cells(Table *table)
{
    const TableLayout *layout = &table->layout;
    size_t filled = 0;
    memset(table->row.cells, 0, sizeof table->row.cells);
    for (size_t i = 0; i < table->cell_count && i < MAX_COLUMNS; i++) {
        Column column = i < layout->count ? layout->columns[i] : COLUMN_OTHER;
        Text *cell = &table->cells[i];
        if (layout->kind == TABLE_OURS)
            spreadsheet_unguard(cell);
        /* Our export is a backup, and two groups may differ in no more than a space. */
        bool exact =
            layout->kind == TABLE_OURS && (column == COLUMN_GROUP || column == COLUMN_COMMENT);
        table->row.cells[column] = exact ? text_string(cell) : trimmed(cell);
        filled = *table->row.cells[column] ? i + 1 : filled;
    }
    return table->overfull ? table->cell_count : filled;
}

/* A stray quote makes one cell of all the rows up to the next quote. */
static bool swallowed_rows(const Table *table)
{
    for (size_t i = 0; i < table->cell_count && i < MAX_COLUMNS; i++) {
        size_t separators = 0;
        for (const char *next = strchr(text_string(&table->cells[i]), '\n'); next && *next; next++)
            separators += *next == table->layout.separator;
        if (separators + 1 >= table->layout.count)
            return true;
    }
    return false;
}

/* Where two files were joined, the header comes again. */
static bool repeats_header(const Row *row)
{
    Column column = row->cells[COLUMN_MILLISECONDS] ? COLUMN_MILLISECONDS : COLUMN_TIME;
    const char *cell = row->cells[column];
    return cell && *cell > '9' && column_named(cell, strlen(cell)) == column;
}

static bool read_row(Table *table, Error *error)
{
    const TableLayout *layout = &table->layout;
    ForeignReader *reader = table->reader;
    size_t filled = gather_cells(table), count = table->cell_count;
    if (filled == 0 || repeats_header(&table->row))
        return true;
    bool fits = count >= layout->needed && filled <= layout->count;
    if (!fits && layout->kind == TABLE_HEADLESS && reader->form.solves == 0)
        return FAIL(error, "this is no export of csTimer, Twisty Timer, Cubic Timer, CubeTime, "
                           "CubeDesk or cube, and no list of times");
    if (!fits)
        return FAIL(error, "it has %zu field%s, not %zu", count, plural((int64_t)count),
                    count < layout->needed ? layout->needed : layout->count);
    reader->form.solves++;
    return row_read(&table->row, reader, error) &&
           reader->take(reader->context, &table->row.solve, error);
}

static void fail_at(Table *table, size_t line, const char *cause)
{
    if (!table->failed)
        error_set(table->error, 0, 0, "line %zu: %s", line, cause);
    table->failed = true;
}

static void end_row(Table *table)
{
    Error cause;
    if (!table->failed && !read_row(table, &cause))
        fail_at(table, table->row_line, cause.message);
    table->cell_count = 0;
    table->overfull = false;
    table->row_line = table->line + 1;
}

static void end_csv_row(int terminator, void *context)
{
    (void)terminator;
    Table *table = context;
    if (table->line > table->row_line && table->layout.kind != TABLE_OURS && swallowed_rows(table))
        fail_at(table, table->row_line, "a quote is not closed");
    end_row(table);
}

/* Our CSV is printed for copying where solves could not be saved, and the shell's prompt may be
 * copied with it. Our rows all start with a quote, and have many separators also without. */
static bool is_prompt(const Table *table, const char *line)
{
    if (table->layout.kind != TABLE_OURS || table->layout.lines_above == 1)
        return false;
    size_t separators = 0;
    for (; !strchr("\"\r\n", *line); line++)
        separators += *line == table->layout.separator;
    return *line != '"' && separators < 2;
}

/* What ends a block of code in a chat or a forum. */
static bool is_fence(const char *line)
{
    return *line == '`' && strspn(line, "` ") == strcspn(line, "\r\n");
}

static void parse_rows(Table *table, struct csv_parser *parser)
{
    const TableLayout *layout = &table->layout;
    table->line = layout->lines_above;
    table->row_line = table->line + 1;
    /* A line at a time, so that a mistake's line is known. */
    for (const char *line = layout->rows, *next; *line && !table->failed; line = next) {
        bool starts_row = ++table->line == table->row_line;
        const char *end = starts_row ? loose_row_read(layout, line, table->cells) : NULL;
        next = line_after(end ? end : line);
        if (end) {
            while ((line = line_after(line)) < next)
                table->line++;
            table->cell_count = layout->count;
            end_row(table);
        } else if (starts_row && (is_fence(line) || is_prompt(table, line))) {
            table->row_line++;
        } else if (csv_parse(parser, line, (size_t)(next - line), add_cell, end_csv_row, table) !=
                   (size_t)(next - line)) {
            fail_at(table, table->line, csv_strerror(csv_error(parser)));
        }
    }
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!table->failed && csv_fini(parser, add_cell, end_csv_row, table) != 0)
        fail_at(table, table->row_line, "a quote is not closed; was the file cut short?");
}

bool table_read(ForeignReader *reader, Error *error)
{
    enum { FIELD_GROWTH = 1 << 20 };
    Table table = {.reader = reader, .layout = table_layout_find(reader->text), .error = error};
    reader->form = table_layout_form(&table.layout);
    struct csv_parser parser;
    /* Not strict within a field, as people and timers leave quotes in comments undoubled. */
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)table.layout.separator);
    csv_set_blk_size(&parser, FIELD_GROWTH);
    parse_rows(&table, &parser);
    csv_free(&parser);
    for (size_t i = 0; i < COUNT_OF(table.cells); i++)
        text_free(&table.cells[i]);
    row_free(&table.row);
    return !table.failed;
}
