/* The player's own algorithms between runs, in algorithms.tsv: a line for each. */
#pragma once

#include "records/store.h"
#include "teach/cases/algorithm_book.h"

/* Never NULL. Where the file is damaged or cannot be read, the book has what could be, and the
 * error's message is not empty. Release it with algorithm_book_free. */
AlgorithmBook *algorithms_load(const Store *store, Error *error);

/* A case by its set's `key` and its own `id`. Empty moves restore the usual algorithm. */
typedef struct {
    const char *set, *id, *moves;
} AlgorithmChange;

/* Makes all the changes or none, and keeps what another program has saved meanwhile. */
bool algorithms_save(const Store *store, const AlgorithmChange *changes, int count, Error *error);
