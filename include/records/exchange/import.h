/* Brings other timers' files into the records: all of them, or nothing. */
#pragma once

#include "records/exchange/foreign.h"
#include "records/series_table.h"
#include "records/store.h"

enum { MAX_IMPORT_BYTES = 256 << 20, MAX_IMPORT_GROUPS = 2000, MAX_IMPORT_SOLVES = 5000000 };

typedef struct Sighting Sighting;

typedef struct {
    size_t added, known; /* A known solve was in the records already. */
} Arrivals;

typedef struct {
    SeriesTable series;
    Arrivals arrivals[MAX_IMPORT_GROUPS]; /* For each series. */

    /* The rest is private. */
    const Store *store;
    Text lines;
    Sighting *sightings;
    size_t sighting_count, sighting_capacity;
    uint32_t file, solves;
} Import;

/* Learns which solves are there already. Whatever happens, end with import_free. */
bool import_begin(Import *import, const Store *store, Error *error);

/* Reads a file of any known form, and says which it was. After a failure, do not commit. */
bool import_read(Import *import, const Text *contents, const ImportOptions *options,
                 ForeignForm *form, Error *error);

bool import_commit(const Import *import, Error *error);
void import_free(Import *import);
