/* Every solve in the order kept, each as a short entry. The rest of a solve stays in the file until
 * it is fetched. */
#pragma once

#include "records/record_file.h"
#include "records/series_table.h"

enum { ENTRY_OFFSET_BITS = 37, ENTRY_SERIES_BITS = 16 };

/* It is packed, so that 200,000 take 3 MB. */
typedef struct {
    uint64_t offset : ENTRY_OFFSET_BITS; /* Its position: see records/changes.h. */
    uint64_t series : ENTRY_SERIES_BITS; /* Its index in the list's SeriesTable. */
    uint64_t penalty : PENALTY_BITS,
                       unmarked : 1,
                       deleted : 1,
                       has_moves : 1,
                       has_splits : 1,
                       timed_here : 1;
    uint64_t measured : 1; /* It has the score that its event needs, if any. */
    uint32_t measure;      /* As record_measure gives it. */
    uint32_t second;       /* Since 1970. A solve with no date has that of the one before it. */
} RecordEntry;

static inline Result entry_result(const RecordEntry *entry, ResultUnit unit)
{
    return entry->measured || entry->penalty & PENALTY_DNF
               ? result_in(unit, entry->measure, entry->penalty)
               : RESULT_NONE;
}

/* Whether it counts toward bests and averages. */
static inline bool entry_counts(const RecordEntry *entry)
{
    return entry->unmarked && (entry->measured || entry->penalty & PENALTY_DNF);
}

/* The moments from `since` up to, but not including, `until`. Either may be 0 for no limit. */
typedef struct {
    Milliseconds since, until;
} DateSpan;

/* What to read. Only `store` is required. */
typedef struct {
    const Store *store;
    const Series *only;    /* Leaves out other solves, so numbers count just these. */
    RecordEdit *unwritten; /* Edits to make as well, where the file lacks them. */
    size_t unwritten_count;
    DateSpan span;     /* Solves outside it keep their numbers, but are in no view. */
    bool milliseconds; /* Times are not cut to hundredths. */
} RecordQuery;

/* What is known of one series as a whole. */
typedef struct {
    ResultUnit unit;
    uint32_t last_second;  /* Of its latest entry. */
    size_t solves;         /* That are not deleted, whatever their dates. */
    bool made;             /* By the player, so it exists even without solves. */
    bool deleted;          /* A group of this name can be restored, */
    size_t deleted_solves; /* with so many solves. */
} SeriesFacts;

typedef struct {
    const Store *store;
    RecordEntry *entries; /* Solve number n is at n - 1. */
    size_t count, capacity;
    SeriesTable series;
    SeriesFacts *facts; /* For each series. */
    size_t facts_capacity;
    DateSpan span;
    bool milliseconds;
    uint64_t next_position; /* For an edit in memory. */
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
 * record must be one that was fetched from this list. A change to a group needs a new reading. */
size_t record_list_edit(RecordList *list, const RecordEdit *edit);

/* Whether an entry belongs in views: it is not deleted, and its date is in the span. */
static inline bool record_list_shows(const RecordList *list, const RecordEntry *entry)
{
    Milliseconds date = entry->second * (Milliseconds)1000;
    return !entry->deleted && date >= list->span.since &&
           (!list->span.until || (date > 0 && date < list->span.until));
}

/* The unit of a solve that was fetched from this list. */
static inline ResultUnit record_list_unit(const RecordList *list, const Record *record)
{
    return list->facts[list->entries[record->number - 1].series].unit;
}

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
