/* The lines of a set's file, as cells: typed by hand, or saved from a spreadsheet. */
#pragma once

#include "model/puzzle.h"

enum { MAX_SET_BYTES = 1000000 };

/* A case's texts. None is NULL. */
typedef struct {
    size_t line;
    char *name, *nickname, *group, *algorithm;
    char *goal; /* From the last `goal:` line above it. */
    size_t goal_line;
} SetRow;

typedef struct {
    char *title, *summary; /* Never NULL. */
    SetRow *rows;
    int count;
} SetRows;

/* The value of a line such as `puzzle: 2x2`, to free(), and its number; NULL where there is none.
 */
char *set_rows_setting(const char *text, const char *name, size_t *line);

/* The puzzle is for telling which column holds the algorithms. Errors name the line. Release the
 * rows in either event. */
bool set_rows_read(const Puzzle *puzzle, const char *text, SetRows *rows, Error *error);
void set_rows_free(SetRows *rows);

/* Puts "line 7: " before the error's message. Always false. */
bool fail_on_line(size_t line, Error *error);
