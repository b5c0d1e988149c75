/* What the large table's file holds, for the code that reads it and the code that builds it. */
#pragma once

#include "cli/large_table.h"

#define LARGE_TITLE "cube's large 3x3 table\n"
#define SET_ASIDE ".damaged"

typedef struct {
    char title[sizeof LARGE_TITLE];
    uint64_t edition;
    uint64_t checksums[LARGE_PARTS];
    LargeEntries entries;
} LargeContents;

/* Writes all that comes before the entries, once they are filled. */
void large_contents_seal(LargeContents *contents);
