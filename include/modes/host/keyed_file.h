/* A stored file in which each line starts with a key that no other line has. The caller holds a
 * lock, also to read: a reader goes back to the file for each part of it. */
#pragma once

#include "records/tsv.h"

/* Ends a line with a field which shows that it was written whole. */
void keyed_end_line(Text *line);

/* Steps to the next whole line, and leaves that last field out of the count. */
bool keyed_next(TsvReader *reader);

/* The same for the line of one key. */
bool keyed_find(TsvReader *reader, const char *key);

/* Makes this the key's line, and the file's last. An empty one deletes it. Where the file has it
 * already, nothing is written. */
bool keyed_put(const Store *store, const TsvFormat *format, const char *key, const Text *line,
               Error *error);

/* The same for a caller who does not hold the lock yet. */
bool keyed_lock_and_put(const Store *store, const char *lock, const TsvFormat *format,
                        const char *key, const Text *line, Error *error);
