#include "teach/cases/set_rows.h"

#include "base/memory.h"
#include "base/scan.h"
#include "base/text.h"
#include "teach/cases/recognition.h"
#include "teach/cases/set_table.h"

#include <ctype.h>
#include <stdlib.h>

typedef enum { COLUMN_NAME, COLUMN_NICKNAME, COLUMN_GROUP, COLUMN_ALGORITHM, COLUMNS } Column;
enum {
    ABSENT = -1,
    FEWEST_TELLING_MOVES = 3, /* Names such as F and Rb can be read as moves too. */
    ROWS_SAMPLED = 20,
};

typedef struct {
    int cells[COLUMNS];
    int first_row;
    bool has_header;
} Layout;

bool fail_on_line(size_t line, Error *error)
{
    Error cause = *error;
    return FAIL(error, "line %zu: %s", line, cause.message);
}

char *set_rows_setting(const char *text, const char *name, size_t *line)
{
    *line = 1;
    for (const char *next = skip_byte_order_mark(text); *next; next = line_after(next), ++*line) {
        char *value = set_table_setting(next, name);
        if (value)
            return value;
    }
    return NULL;
}

static int column_headed(const char *heading)
{
    static const char *const headings[COLUMNS][8] = {
        {"name", "case", "id", "no", "number", "#"},
        {"nickname", "description"},
        {"group", "set", "subset", "category", "shape"},
        {"algorithm", "algorithms", "alg", "algs", "moves", "solution", "formula"}};
    for (int column = 0; column < COLUMNS; column++)
        for (const char *const *known = headings[column]; *known; known++) {
            const char *rest = heading;
            /* "Algorithm 1", "No." and "Case name" count too. */
            if (skip_word(&rest, *known) &&
                (!rest[strspn(rest, " .:12")] || (skip_word(&rest, "name") && !*rest)))
                return column;
        }
    return ABSENT;
}

static bool read_header(const TableRow *row, Layout *layout)
{
    *layout = (Layout){{ABSENT, ABSENT, ABSENT, ABSENT}, .has_header = true};
    for (int cell = 0; cell < row->count; cell++) {
        int column = column_headed(row->cells[cell]);
        /* Beside a "case", a "name" is its nickname. */
        if (column == COLUMN_NAME && layout->cells[column] != ABSENT)
            column = COLUMN_NICKNAME;
        if (column != ABSENT && layout->cells[column] == ABSENT)
            layout->cells[column] = cell;
    }
    return layout->cells[COLUMN_ALGORITHM] != ABSENT;
}

static size_t moves_in(const Puzzle *puzzle, const char *cell)
{
    Alg moves = {0};
    algorithm_parse(puzzle, cell, &moves, &(Error){0});
    size_t count = moves.count;
    alg_free(&moves);
    return count;
}

static bool has_algorithm(const Puzzle *puzzle, const TableRow *row)
{
    for (int cell = 0; cell < row->count; cell++)
        if (moves_in(puzzle, row->cells[cell]) >= FEWEST_TELLING_MOVES)
            return true;
    return false;
}

/* Words, as opposed to an algorithm with a mistake in it: at most half can be read as moves. */
static bool is_title(const Puzzle *puzzle, const TableRow *row)
{
    if (row->count != 1 || moves_in(puzzle, row->cells[0]) > 0)
        return false;
    int words = 0, moves = 0;
    char *copy = copy_string(row->cells[0]), *rest = NULL;
    for (char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest), words++)
        moves += moves_in(puzzle, word) > 0 || strlen(word) == 1;
    bool has_primes = strchr(row->cells[0], '\'') && !strstr(row->cells[0], "'s");
    free(copy);
    return 2 * moves <= words && !has_primes;
}

static const char *cell_at(const TableRow *row, int cell)
{
    return cell != ABSENT && cell < row->count ? row->cells[cell] : "";
}

static bool has_repeats(const SetTable *table, int first_row, int cell)
{
    for (int i = first_row; i < table->count; i++) {
        const char *text = cell_at(&table->rows[i], cell);
        for (int j = first_row; *text && j < i; j++)
            if (strcmp(text, cell_at(&table->rows[j], cell)) == 0)
                return true;
    }
    return false;
}

/* The algorithms are in the first column that has most of them, and the name is the first other
 * one. Of two before the algorithms, one that repeats itself is the group. */
static void guess_columns(const Puzzle *puzzle, const SetTable *table, Layout *layout)
{
    int votes[MAX_TABLE_CELLS] = {0}, best = 0, widest = 1, first = MAX_TABLE_CELLS;
    for (int i = layout->first_row, sampled = 0; i < table->count && sampled < ROWS_SAMPLED; i++) {
        const TableRow *row = &table->rows[i];
        if (row->count < 2)
            continue;
        sampled++;
        widest = row->count > widest ? row->count : widest;
        for (int cell = 0; cell < row->count; cell++) {
            votes[cell] += moves_in(puzzle, row->cells[cell]) >= FEWEST_TELLING_MOVES;
            first = cell < first && *row->cells[cell] ? cell : first;
        }
    }
    for (int cell = 0; cell < widest; cell++)
        best = votes[cell] > votes[best] ? cell : best;
    best = votes[best] > 0 ? best : widest - 1;
    layout->cells[COLUMN_ALGORITHM] = best;
    if (first < best)
        layout->cells[COLUMN_NAME] = first;
    else if (best + 1 < widest && votes[best + 1] == 0)
        layout->cells[COLUMN_NAME] = best + 1;
    if (first + 1 >= best)
        return;
    bool group_is_first = has_repeats(table, layout->first_row, first);
    bool has_group = group_is_first || has_repeats(table, layout->first_row, first + 1);
    layout->cells[COLUMN_NAME] = first + group_is_first;
    layout->cells[has_group ? COLUMN_GROUP : COLUMN_NICKNAME] = first + !group_is_first;
}

static Layout find_layout(const Puzzle *puzzle, const SetTable *table)
{
    Layout layout;
    for (int i = 0; i < table->count && i < ROWS_SAMPLED; i++) {
        if (read_header(&table->rows[i], &layout)) {
            layout.first_row = i + 1;
            return layout;
        }
        if (has_algorithm(puzzle, &table->rows[i]))
            break;
    }
    layout = (Layout){.cells = {ABSENT, ABSENT, ABSENT, ABSENT}};
    layout.first_row = table->count > 1 && is_title(puzzle, &table->rows[0]);
    guess_columns(puzzle, table, &layout);
    return layout;
}

/* Where the name ends in "Sune: R U ...", "Sune = R U ...", "Sune - R U ..." or "1. R U ...". */
static size_t name_length(const char *cell)
{
    size_t digits = strspn(cell, "0123456789"), length = strcspn(cell, ":=[/");
    if (cell[length] == ':' || cell[length] == '=')
        return length;
    const char *dash = strstr(cell, " - ");
    if (dash && dash < cell + length)
        return (size_t)(dash + 1 - cell);
    return digits > 0 && cell[digits] && strchr(".)", cell[digits]) ? digits : 0;
}

static char *cell_of(const TableRow *row, const Layout *layout, Column column)
{
    return copy_string(cell_at(row, layout->cells[column]));
}

/* Where each group counts its cases from 1, the name is both: "Sune 1". */
static void put_group_in_name(SetRow *row)
{
    if (!*row->name || !*row->group)
        return;
    Text name = {0};
    text_printf(&name, "%s %s", row->group, row->name);
    free(row->name);
    row->name = copy_string(text_string(&name));
    text_free(&name);
}

static SetRow row_of(const TableRow *row, Layout layout)
{
    if (row->count == 1 && !layout.has_header)
        layout = (Layout){.cells = {ABSENT, ABSENT, ABSENT, 0}};
    SetRow found = {row->line,
                    cell_of(row, &layout, COLUMN_NAME),
                    cell_of(row, &layout, COLUMN_NICKNAME),
                    cell_of(row, &layout, COLUMN_GROUP),
                    cell_of(row, &layout, COLUMN_ALGORITHM),
                    copy_string(row->goal),
                    row->goal_line};
    size_t length = *found.name ? 0 : name_length(found.algorithm);
    if (length > 0) {
        free(found.name);
        found.name = found.algorithm;
        found.algorithm = copy_string(skip_blanks(found.name + length + 1));
        while (length > 0 && isspace((unsigned char)found.name[length - 1]))
            length--;
        found.name[length] = '\0';
    }
    return found;
}

static void row_free(SetRow *row)
{
    free(row->name);
    free(row->nickname);
    free(row->group);
    free(row->algorithm);
    free(row->goal);
}

/* A line that only repeats an earlier one is left out. */
static void add_row(SetRows *rows, SetRow row)
{
    for (int i = 0; i < rows->count; i++)
        if (strcmp(rows->rows[i].algorithm, row.algorithm) == 0 &&
            strcmp(rows->rows[i].name, row.name) == 0) {
            row_free(&row);
            return;
        }
    rows->rows[rows->count++] = row;
}

bool set_rows_read(const Puzzle *puzzle, const char *text, SetRows *rows, Error *error)
{
    SetTable table;
    bool read = set_table_read(text, &table, error);
    Layout layout = find_layout(puzzle, &table);
    bool has_title_row = layout.first_row > layout.has_header && table.rows[0].count == 1;
    *rows = (SetRows){.title = copy_string(table.title     ? table.title
                                           : has_title_row ? table.rows[0].cells[0]
                                                           : ""),
                      .summary = copy_string(table.summary ? table.summary : ""),
                      .rows = allocate((size_t)table.count + 1, sizeof(SetRow))};
    for (int i = layout.first_row; read && i < table.count; i++)
        add_row(rows, row_of(&table.rows[i], layout));
    if (read && has_repeats(&table, layout.first_row, layout.cells[COLUMN_NAME]))
        for (int i = 0; i < rows->count; i++)
            put_group_in_name(&rows->rows[i]);
    set_table_free(&table);
    if (read && rows->count > MAX_CASES)
        return FAIL(error, "a set has at most %d cases", MAX_CASES);
    return read && (rows->count > 0 || FAIL(error, "it has no case; write one algorithm a line"));
}

void set_rows_free(SetRows *rows)
{
    for (int i = 0; i < rows->count; i++)
        row_free(&rows->rows[i]);
    free(rows->rows);
    free(rows->title);
    free(rows->summary);
}
