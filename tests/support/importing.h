/* Imports text into records that are held in memory, and exports them again. */
#pragma once

#include "records/exchange/import.h"

/* The records of the test that is running, and what its last import said. */
typedef struct {
    const Store *store;
    ImportOptions options; /* To start with: the 4x4, the group "file", and Korea's time zone. */
    bool restore;
    ImportCounts counts;
    Error error;
} Importing;

extern Importing importing;

int importing_create(void **unused);
int importing_free(void **unused);
#define test_importing(name) cmocka_unit_test_setup_teardown(name, importing_create, importing_free)

/* Each gives the number of solves that were added, or -1 where the file was refused. */
int import_bytes(const char *bytes, size_t length);
int import_text(const char *text);

/* Solve `number`, from 1, as "event|group|result|seconds of the
 * date|scramble|comment|moves|splits". It is valid until the next call. */
const char *imported_solve(size_t number);

/* All the solves, in the order kept. */
void export_all(bool csv, Text *text);
