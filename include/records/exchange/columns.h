/* The columns of a table of solves, and what one row of them means. */
#pragma once

#include "records/exchange/foreign.h"
#include "records/exchange/score.h"
#include "records/phases.h"

enum { MAX_COLUMNS = 64 };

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
    COLUMN_SCORE, /* A row may lack this one and those after it. */
    COLUMN_NUMBER,
    COLUMN_PHASE, /* csTimer's P.1; P.2 is the next kind, and so on. */
    COLUMN_KINDS = COLUMN_PHASE + MAX_PHASES
} Column;

/* Case, spaces and punctuation make no difference. */
Column column_named(const char *name, size_t length);

/* Start with a zeroed one. */
typedef struct {
    const char *cells[COLUMN_KINDS]; /* NULL for a column that the table lacks. */
    ForeignSolve solve;              /* What row_read made of them. */
    Text splits;
    Score score;
    Text event_name; /* The last that was looked up, as rows come in runs of one event. */
    Series event;
} Row;

bool row_read(Row *row, ForeignReader *reader, Error *error);
void row_free(Row *row);
