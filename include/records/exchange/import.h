/* Brings other timers' files into the records: all of them, or nothing. */
#pragma once

#include "records/exchange/known_solves.h"
#include "records/series_table.h"
#include "records/store.h"

/* In the records once the import is done, so that their export can be imported in turn. */
enum { MAX_IMPORT_GROUPS = 2000 };

typedef struct {
    size_t added;
    size_t known;   /* These were in the records already, */
    size_t deleted; /* and these too, but had been deleted. */
} ImportCounts;

typedef struct {
    size_t added;
    uint64_t mark_sets[4]; /* A bit for each set of marks that a solve in it has. */
} ImportGroup;

typedef struct {
    bool restore; /* Set this after import_begin to bring the deleted solves back. */
    ImportCounts counts;
    SeriesTable series;
    ImportGroup *groups; /* For each series. */

    /* The rest is private. */
    const Store *store;
    KnownSolves known;
    size_t group_capacity;
    size_t sessions; /* That an export for csTimer would have. */
    Text lines;
} Import;

/* Learns which solves are there already. Whatever happens, end with import_free. */
bool import_begin(Import *import, const Store *store, Error *error);

/* Reads a file of any known form, and says which it was. After a failure, do not commit. */
bool import_read(Import *import, const Text *contents, const ImportOptions *options,
                 ForeignForm *form, Error *error);

bool import_commit(const Import *import, Error *error);
void import_free(Import *import);
