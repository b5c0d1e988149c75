/* Readers of other timers' files. Each takes UTF-8 text and hands on one solve at a time. */
#pragma once

#include "records/record.h"

typedef struct {
    PuzzleKind puzzle;    /* For a file that names none, */
    const char *group;    /* and likewise. */
    const char *encoding; /* NULL for UTF-8, or for UTF-16 that starts with its mark. */
    /* The moment at which the user's clock read this, for a date without a zone. */
    Milliseconds (*from_local)(Milliseconds reading);
} ImportOptions;

typedef struct {
    const char *name; /* "csTimer JSON" */
    bool names_puzzle;
    size_t solves;
} ForeignForm;

typedef struct {
    const ImportOptions *options;
    bool (*take)(void *context, const Record *record, Error *error);
    void *context;
    ForeignForm form; /* The reader fills this in. */
} ForeignReader;

bool cstimer_read(ForeignReader *reader, const char *text, Error *error);

/* csTimer's CSV, both of Twisty Timer's forms, and our own CSV. */
bool table_read(ForeignReader *reader, const char *text, Error *error);
