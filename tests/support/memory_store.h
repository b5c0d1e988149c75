/* A Store that keeps its files in memory, for one thread at a time. */
#pragma once

#include "records/store.h"

const Store *memory_store_create(void);
void memory_store_free(const Store *store);

/* A file's contents, to read or to change. A new one is empty. */
Text *memory_store_file(const Store *store, const char *name);

/* While it is full, every write fails. */
void memory_store_set_full(const Store *store, bool full);
