/* The 3x3's large table as files in the cache, one for each size. A file that is damaged, cut short
 * or made by another version is renamed, with a message, and the solvers do without it. */
#pragma once

#include "base/text.h"
#include "puzzles/cube/three/large_table.h"

typedef struct {
    const char *name;      /* As it is typed and shown, such as "325MB". */
    const char *file_name; /* In the cache. */
    CoreShape shape;
    /* Rough figures to tell the user. Times are of one processor. */
    int build_seconds;
    const char *solve_time; /* Of an optimal solve of a random position. */
} TableSize;

enum { TABLE_SIZES = 2 };

/* From the smallest, which is the default, to the largest. */
extern const TableSize table_sizes[TABLE_SIZES];

int large_table_megabytes(const TableSize *size);

/* Adds the file's path. False where the user has no cache. */
bool large_table_path(const TableSize *size, Text *path, Error *error);

/* The largest that is there, or NULL. This only maps the file: a part is checked when a search
 * first asks for it. */
const LargeTable *large_table_open(void);

/* Takes NULL too. */
void large_table_close(const LargeTable *table);

/* Whether the cache has this size, undamaged. It reads the whole file. */
bool large_table_check(const TableSize *size);

/* Says on standard error how to get one. */
void large_table_suggest(void);

/* Says what the build will cost, checks that there is room, and puts the table in the cache whole
 * or not at all. It first waits for any other build, and does nothing if the table is then there.
 */
bool large_table_build(const TableSize *size, int jobs, BuildProgress progress, Error *error);

/* Deletes a size, and any damaged or half-written file of it. Sets `*removed` if there was one. */
bool large_table_remove(const TableSize *size, bool *removed, Error *error);
