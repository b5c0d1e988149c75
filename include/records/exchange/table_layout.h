/* Finds a table's header, its separator, where its rows start and which program wrote it. */
#pragma once

#include "records/exchange/columns.h"

typedef enum {
    TABLE_PLAIN,
    TABLE_OURS,
    TABLE_CSTIMER,
    TABLE_CUBETIME,
    TABLE_TWISTY_TIMER,
    TABLE_CUBIC_TIMER,
    TABLE_HEADLESS, /* What Twisty Timer and Cubic Timer write for other timers. */
} TableKind;

typedef struct {
    TableKind kind;
    Column columns[MAX_COLUMNS];
    size_t count;  /* Of the header's cells. */
    size_t needed; /* A row with fewer cells was cut short. */
    char separator;
    const char *rows;
    size_t lines_above;
} TableLayout;

TableLayout table_layout_find(const char *text);
ForeignForm table_layout_form(const TableLayout *layout);
