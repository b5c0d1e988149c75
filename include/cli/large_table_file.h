/* What the large table's file holds, for the code that reads it and the code that builds it. */
#pragma once

#include "cli/large_table.h"

#define LARGE_TITLE "cube's large 3x3 table\n"
#define SET_ASIDE ".damaged"

typedef struct {
    char title[sizeof LARGE_TITLE];
    uint64_t edition;
    uint64_t checksums[LARGE_PARTS];
    uint64_t unused[2]; /* So that the entries start on a cache line. */
} LargeHeader;

/* The header, and after it the block of the entries. */
uint64_t large_file_bytes(const TableSize *size);

/* Fills in the header, once the entries after it are built. */
void large_header_fill(LargeHeader *header, const TableSize *size);

/* A search reads all over the table, and with small pages most of its time goes on finding them. */
void large_prefer_huge_pages(void *mapping, uint64_t bytes);

/* Notes that the file has been checked, so that solves need not read all of it until it changes. */
void large_file_mark_checked(int descriptor, const LargeHeader *header);
