#include "teach/cases/set_table.h"

#include "base/memory.h"
#include "base/scan.h"
#include "base/text.h"
#include "teach/cases/case_set.h"

#include <csv.h>
#include <stdlib.h>

/* The cases, and some rows for a title and a header. */
enum { MOST_ROWS = MAX_CASES + 20 };

typedef struct {
    SetTable *table;
    size_t capacity;
    TableRow row;
    Text cell;
    int open_brackets; /* In the cell. */
    char separator;
    bool within_row;
    char *goal;
    size_t goal_line;
} Reader;

/* Of its first line alone: a spreadsheet's cell may hold other algorithms under the first. */
static char *clean_copy(const char *start, size_t length, const char *padding)
{
    Text raw = {0}, safe = {0};
    text_add_bytes(&raw, start, length);
    char *first = copy_string(text_string(&raw) + strspn(text_string(&raw), padding));
    size_t end = (size_t)(line_end(first) - first);
    while (end > 0 && strchr(padding, first[end - 1]))
        end--;
    first[end] = '\0';
    for (char *tab = strchr(first, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
    text_add_safe(&safe, first);
    char *copy = copy_string(text_string(&safe));
    free(first);
    text_free(&raw);
    text_free(&safe);
    return copy;
}

char *set_table_setting(const char *line, const char *name)
{
    const char *value = line + (*line == '"');
    if (!skip_word(&value, name) || !skip_word(&value, ":"))
        return NULL;
    return clean_copy(value, (size_t)(line_end(value) - value), " \t,;|\"");
}

/* Markdown's fence round a block of text, the rule under the header of its table, or the line by
 * which a file tells Excel its separator. */
static bool is_decoration(const char *line)
{
    return starts_with(line, "```") || starts_with(line, "sep=") ||
           (*line && strchr("|-", *line) && line + strspn(line, "|-: ") == line_end(line));
}

static bool is_remark(const char *line)
{
    line += strspn(line, " \t\"");
    if (is_decoration(line))
        return true;
    /* A spreadsheet's header may start with a column called #. */
    return (*line == '#' && !(line[1] && strchr(",;\t", line[1]))) || starts_with(line, "//");
}

static bool take_setting(const char *line, const char *name, char **kept)
{
    char *value = set_table_setting(line, name);
    if (value) {
        free(*kept);
        *kept = value;
    }
    return value != NULL;
}

static bool take_any_setting(Reader *reader, const char *line, size_t number)
{
    char *puzzle = NULL;
    bool is_goal = take_setting(line, "goal", &reader->goal);
    bool taken = is_goal || take_setting(line, "title", &reader->table->title) ||
                 take_setting(line, "summary", &reader->table->summary) ||
                 take_setting(line, "puzzle", &puzzle);
    reader->goal_line = is_goal ? number : reader->goal_line;
    free(puzzle);
    return taken;
}

/* The one that most lines have. A comma comes last, as commutators have those too. */
static char find_separator(const char *text)
{
    static const char separators[] = "\t|;,";
    size_t lines[sizeof separators] = {0}, best = 0;
    for (const char *line = text; *line; line = line_after(line)) {
        const char *start = line + strspn(line, " ");
        for (size_t i = 0; separators[i] && !is_remark(line); i++)
            lines[i] += memchr(start, separators[i], (size_t)(line_end(start) - start)) != NULL;
    }
    for (size_t i = 0; separators[i]; i++)
        best = lines[i] > 2 * lines[best] ? i : best;
    return separators[best];
}

/* Without Markdown's bullet before it, or its marks for code and bold type round it. */
static char *cell_copy(const Text *cell)
{
    const char *start = text_string(cell), *end = start + cell->length;
    start += starts_with(start, "- ") || starts_with(start, "* ");
    for (; end - start >= 2 && (*start == '`' || *start == '*') && end[-1] == *start; end--)
        start++;
    return clean_copy(start, (size_t)(end - start), " \t\r\n");
}

static void end_cell(Reader *reader)
{
    if (reader->row.count < MAX_TABLE_CELLS)
        reader->row.cells[reader->row.count++] = cell_copy(&reader->cell);
    text_clear(&reader->cell);
    reader->open_brackets = 0;
}

static void take_field(void *field, size_t length, void *data)
{
    Reader *reader = data;
    const char *bytes = field ? field : "";
    text_add_bytes(&reader->cell, bytes, length);
    for (size_t i = 0; i < length; i++)
        reader->open_brackets += (bytes[i] == '[') - (bytes[i] == ']');
    /* The comma of a commutator such as [R, U] does not end its cell. */
    if (reader->separator == ',' && length > 0 && reader->open_brackets > 0)
        text_add(&reader->cell, ",");
    else
        end_cell(reader);
}

static void take_row(int ending, void *data)
{
    (void)ending;
    Reader *reader = data;
    SetTable *table = reader->table;
    TableRow *row = &reader->row;
    if (reader->cell.length > 0)
        end_cell(reader);
    while (row->count > 0 && !*row->cells[row->count - 1])
        free(row->cells[--row->count]);
    if (row->count > 0) {
        row->goal = copy_string(reader->goal ? reader->goal : "");
        row->goal_line = reader->goal_line;
        table->rows =
            reserve(table->rows, &reader->capacity, (size_t)table->count + 1, sizeof *row);
        table->rows[table->count++] = *row;
    }
    *row = (TableRow){0};
    reader->within_row = false;
}

bool set_table_read(const char *text, SetTable *table, Error *error)
{
    *table = (SetTable){0};
    text = skip_byte_order_mark(text);
    Reader reader = {table, .separator = find_separator(text)};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)reader.separator);
    size_t number = 1;
    for (; *text && table->count <= MOST_ROWS; text = line_after(text), number++) {
        if (!reader.within_row && (is_remark(text) || take_any_setting(&reader, text, number)))
            continue;
        reader.row.line = reader.within_row ? reader.row.line : number;
        reader.within_row = true;
        csv_parse(&parser, text, (size_t)(line_end(text) - text), take_field, take_row, &reader);
        csv_parse(&parser, "\n", 1, take_field, take_row, &reader);
    }
    size_t unfinished = reader.within_row ? reader.row.line : 0;
    csv_fini(&parser, take_field, take_row, &reader);
    csv_free(&parser);
    text_free(&reader.cell);
    free(reader.goal);
    if (table->count > MOST_ROWS)
        return FAIL(error, "a set has at most %d cases", MAX_CASES);
    return !unfinished || FAIL(error, "line %zu: a quotation mark is never closed", unfinished);
}

void set_table_free(SetTable *table)
{
    for (int i = 0; i < table->count; i++) {
        for (int cell = 0; cell < table->rows[i].count; cell++)
            free(table->rows[i].cells[cell]);
        free(table->rows[i].goal);
    }
    free(table->rows);
    free(table->title);
    free(table->summary);
}
