/* The 3x3's large table as a file in the cache. A file that is damaged, cut short or made by
 * another version is renamed out of the way, with a message, and the built-in tables serve. */
#pragma once

#include "base/text.h"
#include "puzzles/cube/three/large_table.h"

/* Adds the file's path. False where the user has no cache. */
bool large_table_path(Text *path, Error *error);
int large_table_megabytes(void);

/* NULL where there is none. This only maps the file: each part is checked when first asked for. */
const LargeTable *large_table_open(void);

/* Takes NULL too. */
void large_table_close(const LargeTable *table);

/* Checks every part now. */
bool large_table_is_sound(const LargeTable *table);

/* Whether the cache has one, and it is sound. */
bool large_table_is_there(void);

/* Says on standard error how to get one. */
void large_table_suggest(void);

/* Builds the table and puts it in the cache whole, or not at all, unless a sound one is there by
 * the time that any other build has ended. `progress` is as for large_entries_fill. */
bool large_table_build(int jobs, bool (*progress)(void *context, double done), void *context,
                       Error *error);

/* Deletes it, and whatever was set aside or left half written. Says whether there was anything. */
bool large_table_remove(bool *removed, Error *error);
