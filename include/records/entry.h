/* A solve in brief, and the one order in which all figures take solves: by date, and within a
 * second in the order kept. */
#pragma once

#include "records/record.h"

enum { ENTRY_OFFSET_BITS = 37, ENTRY_SERIES_BITS = 18 };

/* It is packed, so that 200,000 take 3 MB. */
typedef struct {
    uint64_t offset : ENTRY_OFFSET_BITS; /* Of its line in records.tsv. */
    uint64_t series : ENTRY_SERIES_BITS; /* Its index in a SeriesTable. */
    uint64_t marks : 1, penalty : PENALTY_BITS, deleted : 1;
    uint32_t time;
    uint32_t second; /* Since 1970. A solve with no date has that of the one before it. */
} RecordEntry;

/* `*previous_second` is that of the solve kept before it in its series, and is brought up to date.
 */
RecordEntry entry_of_record(const Record *record, uint64_t offset, size_t series,
                            uint32_t *previous_second);

static inline Result entry_result(const RecordEntry *entry)
{
    return result_of(entry->time, (Penalty)entry->penalty);
}

/* Puts indices into `entries`, which must come in rising order, into the order of date. */
void entries_sort(const RecordEntry *entries, uint32_t *indices, size_t count);
