/* A set's file cut into rows of cells, before anything is known of its columns. */
#pragma once

#include "base/error.h"

enum { MAX_TABLE_CELLS = 16 };

/* Its cells are trimmed and safe to show, and the last is not empty. */
typedef struct {
    size_t line;
    char *cells[MAX_TABLE_CELLS];
    int count;
    char *goal; /* From the last `goal:` line above it, or "". */
    size_t goal_line;
} TableRow;

typedef struct {
    char *title, *summary; /* Or NULL. */
    TableRow *rows;        /* Without remarks, settings and empty ones. */
    int count;
} SetTable;

/* The value of a line such as `goal: oll`, to free(); NULL where the line is not that setting. */
char *set_table_setting(const char *line, const char *name);

/* Release the table in either event. */
bool set_table_read(const char *text, SetTable *table, Error *error);
void set_table_free(SetTable *table);
