/* The solves of records.tsv in memory, with a view of each group. The timer, the records screen,
 * the game's bests and the commands all read them through this. Loading takes time in proportion to
 * the file, so a screen does that in the background; an edit afterwards is quick. */
#pragma once

#include "records/record_view.h"

typedef struct {
    RecordList list;
    /* One for each series, event by event. An event with several is followed by one of them all
     * together. A view is empty where all its solves were deleted. */
    RecordView *views;
    size_t view_count, view_capacity;
    bool failed; /* The file could not be read, for this reason: */
    Error error;
} Records;

Records *records_load(RecordQuery query);

/* No solves, whatever the file holds. */
Records *records_empty(const Store *store, bool milliseconds);
void records_free(Records *records);

/* The view of one series, which is added where there is none. That moves the other views. */
RecordView *records_view_of(Records *records, const Series *series);

/* The view of all groups of a view's event; the view itself where there is only the one. */
RecordView *records_view_together(Records *records, RecordView *view);

/* record_list_edit, which also brings the views up to date. A new solve's view must be there. */
size_t records_edit(Records *records, const RecordEdit *edit);

/* Whether the view's latest solve is later than the other's. Either may be NULL or empty. */
bool records_view_is_later(const RecordView *view, const RecordView *other);

/* The figures of `query.only`. Nothing is held afterwards. */
bool records_figures(RecordQuery query, Figures *figures, Error *error);

/* Each gives a copy, to release with record_free, or says why there is none. The last two give the
 * latest solve that has moves (of any puzzle for NULL), and the fastest such that is ranked. */
bool records_fetch(const Store *store, size_t number, Record *record, Error *error);
bool records_fetch_last(const Store *store, const PuzzleKind *puzzle, Record *record, Error *error);
bool records_fetch_best(const Store *store, PuzzleKind puzzle, Record *record, Error *error);
