/* Every solve in the order kept, each as a short entry. The rest of a solve stays in the file until
 * it is fetched. */
#pragma once

#include "records/record_file.h"
#include "records/series_table.h"

enum { ENTRY_OFFSET_BITS = 37, ENTRY_SERIES_BITS = 18 };

/* It is packed, so that 200,000 take 3 MB. */
typedef struct {
    uint64_t offset : ENTRY_OFFSET_BITS; /* Of its line in records.tsv. */
    uint64_t series : ENTRY_SERIES_BITS; /* Its index in the list's SeriesTable. */
    uint64_t penalty : PENALTY_BITS, ranked : 1, deleted : 1, has_moves : 1, timed_here : 1;
    uint32_t time;
    uint32_t second; /* Since 1970. A solve with no date has that of the one before it. */
} RecordEntry;

static inline Result entry_result(const RecordEntry *entry)
{
    return result_of(entry->time, entry->penalty);
}

/* What to read. Only `store` is required. */
typedef struct {
    const Store *store;
    const Series *only;    /* Leaves out other solves, so numbers count just these. */
    RecordEdit *unwritten; /* Edits to make as well, where the file lacks them. */
    size_t unwritten_count;
} RecordQuery;

typedef struct {
    const Store *store;
    RecordEntry *entries; /* Solve number n is at n - 1. */
    size_t count, capacity;
    SeriesTable series;
    uint32_t *last_seconds; /* Of the latest entry of each series. */
    size_t last_seconds_capacity;
    Record *added; /* The whole of the last few entries, which were not read from the file. */
    size_t added_count, added_capacity;
    Changes changes;
    Damage damage;
} RecordList;

/* On failure it has only the unwritten solves. Whatever happens, end with record_list_free. */
bool record_list_load(RecordQuery query, RecordList *list, Error *error);
void record_list_free(RecordList *list);

/* The index of a series in the table, where it is added if it is new. */
size_t record_list_series(RecordList *list, const Series *series);

/* Makes an edit in memory alone, and returns the index of its entry. To change a solve, the edit's
 * record must be one that was fetched from this list. */
size_t record_list_edit(RecordList *list, const RecordEdit *edit);

/* The record is valid during the call. */
typedef void RecordVisitor(void *context, const Record *record);

/* Reads the whole of the entries at these indices in turn, holding one at a time. */
bool record_list_visit(const RecordList *list, const uint32_t *indices, size_t count,
                       RecordVisitor *visit, void *context, Error *error);

/* The whole of one entry, to release with record_free. */
bool record_list_fetch(const RecordList *list, size_t index, Record *record, Error *error);

/* All figures take solves by date, and within a second in the order kept. This key sorts so. */
static inline uint64_t record_list_order(const RecordList *list, uint32_t index)
{
    return (uint64_t)list->entries[index].second << 32 | index;
}

void record_list_sort(const RecordList *list, uint32_t *indices, size_t count);
