/* Every kept solve, held in brief, and the ways to look at them: a series, or an event's together.
 */
#pragma once

#include "records/entry.h"
#include "records/record_file.h"
#include "records/series_table.h"

typedef struct {
    const Store *store;
    RecordEntry *entries; /* Solve n is at n - 1. */
    size_t count, capacity;
    SeriesTable series;
    Changes changes;
    Damage damage;
} RecordList;

/* On failure the list is empty. */
bool record_list_load(const Store *store, RecordList *list, Error *error);
void record_list_free(RecordList *list);

/* The whole of a solve, to release with record_free. */
bool record_list_fetch(const RecordList *list, size_t number, Record *record, Error *error);

/* The record is valid during the call. */
typedef void RecordVisitor(void *context, const Record *record);

/* Reads the whole of the entries at these indices in turn, holding one at a time. */
bool record_list_visit(const RecordList *list, const uint32_t *indices, size_t count,
                       RecordVisitor *visit, void *context, Error *error);

/* Changes a fetched solve in the list alone; change_append does the same in the store. */
void record_list_change(RecordList *list, const Record *record, ChangeKind kind, const char *value);

typedef struct {
    const Series *series; /* One of the list's. */
    bool together;        /* With every other source and group of the same event. */
} RecordView;

/* Each series that has a solve, or each such event together, in order of puzzle. Returns their
 * number, and leaves an array to free(). */
size_t record_list_views(const RecordList *list, bool together, RecordView **views);

bool record_view_shows(RecordView view, const Series *series);

/* The name of its group, or "all". */
const char *record_view_name(RecordView view);

/* The indices of the entries that any of the views shows, oldest first, as an array to free(). */
uint32_t *record_list_select(const RecordList *list, const RecordView *views, size_t view_count,
                             size_t *count);

/* The latest solve on a puzzle, or on any for NULL. NULL where there is none. */
const RecordEntry *record_list_latest(const RecordList *list, const PuzzleKind *puzzle);
