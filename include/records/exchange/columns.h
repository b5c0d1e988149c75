/* The columns of a table of solves, and what one row of them means. */
#pragma once

#include "records/exchange/foreign.h"

enum { MAX_COLUMNS = 64, MAX_PHASES = 16 };

typedef enum {
    COLUMN_OTHER,
    COLUMN_PUZZLE,
    COLUMN_GROUP,
    COLUMN_TIME,         /* As it is shown: 1:02.33, 46.07+, DNF(40.08). */
    COLUMN_MILLISECONDS, /* Any +2 included. */
    COLUMN_PENALTY,
    COLUMN_DATE,
    COLUMN_SCRAMBLE,
    COLUMN_COMMENT,
    COLUMN_MOVES,
    COLUMN_SPLITS,
    COLUMN_SOURCE, /* Only our own export has this. */
    COLUMN_MARKS,
    COLUMN_PHASE, /* csTimer's P.1; P.2 is the next kind, and so on. */
    COLUMN_KINDS = COLUMN_PHASE + MAX_PHASES
} Column;

/* Case, spaces and punctuation make no difference. */
Column column_named(const char *name, size_t length);

/* Fills in a record that borrows from the cells and from `splits`. A column that the table lacks
 * has a NULL cell. */
bool row_read(const char *const cells[COLUMN_KINDS], const ImportOptions *options, Record *record,
              Text *splits, Error *error);

/* Whether a spreadsheet could take the text for a formula, so that our export puts a ' before it.
 * A text that starts with ' gets one too, which lets the import take it off again. */
bool cell_needs_guard(const char *text);

/* How our export writes a penalty. A spreadsheet would turn "+2" into 2, the code for a DNF. */
const char *penalty_cell(Penalty penalty);
