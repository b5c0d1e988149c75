/* Reads another timer's file, whichever form it has, and hands on one solve at a time. */
#pragma once

#include "records/record.h"

enum { MAX_IMPORT_BYTES = 256 << 20, MAX_IMPORT_SOLVES = 5000000 };

typedef struct {
    Series series;        /* The event and group for a file that names none. */
    bool event_chosen;    /* The user named that event; it is not just the default. */
    const char *encoding; /* NULL for UTF-8, or for UTF-16 that starts with its mark. */
    DateOrder date_order; /* YEAR_FIRST leaves it to the file's own dates to show. */
    /* The moment at which the user's clock showed this, for a date without a zone. */
    Milliseconds (*from_local)(Milliseconds local_time);
} ImportOptions;

typedef struct {
    const char *name;    /* "csTimer JSON" */
    const char *warning; /* A sentence on what this form leaves out, or NULL. */
    bool names_event;
    size_t solves;
} ForeignForm;

/* It borrows its strings from the reader. */
typedef struct {
    Record record;
    Milliseconds local_time; /* The date as written, where that had no zone; otherwise 0. */
    bool event_chosen;       /* Its event is the user's choice, not the file's. */
    RecordId list_id;        /* Identifies a bare time by its place in a list; otherwise 0. */
} ForeignSolve;

typedef struct ForeignReader ForeignReader;

struct ForeignReader {
    const ImportOptions *options;
    bool (*take)(void *context, const ForeignSolve *solve, Error *error);
    void *context;
    ForeignForm form; /* Filled in by reading. */

    /* The rest is for the readers of the forms. */
    const char *text; /* UTF-8. */
    bool (*read_form)(ForeignReader *reader, Error *error);
    bool surveying;         /* This pass is only to learn the order of the dates. */
    bool surveyed;          /* Such a pass has been made. */
    unsigned orders_proven; /* Bit n: some date can be read only in DateOrder n. */
};

/* Set `options`, `take` and `context` first, and leave the rest zeroed. */
bool foreign_read(ForeignReader *reader, const Text *contents, Error *error);
