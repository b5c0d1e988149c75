/* Finds a table's header, its separator and where its rows start. */
#pragma once

#include "records/exchange/columns.h"

typedef struct {
    Column columns[MAX_COLUMNS];
    size_t count, filled; /* Of the header's cells. */
    size_t needed;        /* A row with fewer cells was cut short. */
    char separator;
    const char *rows;
    size_t lines_above;
    bool has_header;
    bool numbered; /* The header starts with csTimer's "No.". */
} TableLayout;

TableLayout table_layout_find(const char *text);
bool table_layout_has(const TableLayout *layout, Column column);
ForeignForm table_layout_form(const TableLayout *layout);

/* The start of the next line, whichever way lines end. */
const char *table_line_after(const char *line);
