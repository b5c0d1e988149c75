/* Every kept solve, held in brief, and the ways to look at them: a series, or an event's together.
 */
#pragma once

#include "game/record_file.h"
#include "game/series_table.h"
#include "game/statistics.h"

typedef struct {
    Milliseconds date; /* A solve without one has that of the solve before it in its series. */
    uint64_t offset;
    uint32_t number, series;
    int32_t time;
    uint8_t penalty, marks;
    bool deleted;
} Entry;

typedef struct {
    const Store *store;
    Entry *entries; /* Solve n is at n - 1. */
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

/* The same for many at once, which is far quicker: `records[n]` becomes the whole of `entries[n]`.
 * Release them also after a failure. */
bool record_list_fetch_all(const RecordList *list, const Entry *const *entries, size_t count,
                           Record *records, Error *error);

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

/* The solves that any of the views shows, oldest first, as an array to free(). */
const Entry **record_list_select(const RecordList *list, const RecordView *views, size_t view_count,
                                 size_t *count);

/* The latest solve on a puzzle, or on any for NULL. NULL where there is none. */
const Entry *record_list_latest(const RecordList *list, const PuzzleKind *puzzle);

/* What a view shows, oldest first. Zeroed, it is empty. */
typedef struct {
    const Entry **entries;
    size_t count;
    Result *finishes; /* The results that count and are not DNF. */
    size_t finish_count;
    Figures figures;
} Timeline;

Timeline timeline_of(const RecordList *list, RecordView view);
void timeline_free(Timeline *timeline);

/* The average that ends with an entry. A marked solve has none. */
Result timeline_average(const Timeline *timeline, size_t index, Statistic statistic);
