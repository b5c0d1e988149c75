/* The solves of one group, or of one event's groups together, oldest first, and their figures. */
#pragma once

#include "records/record_list.h"
#include "records/statistics.h"

typedef struct ViewBlock ViewBlock;

/* A solve's place is its position in the view, from 0. */
typedef struct {
    const RecordList *list;
    Series series;       /* Its strings are the list's. */
    size_t series_index; /* In the list. */
    bool together;       /* It has every source and group of the series' event. */
    uint32_t *indices;   /* Into the list. Deleted solves are left out. */
    size_t count, capacity;

    /* Its new bests are those of the solve that was kept last, whatever that solve's date. */
    Figures figures;
    ViewBlock *blocks;
    size_t block_count, block_capacity;
} RecordView;

bool record_view_shows(const RecordView *view, const Series *series);

/* Sorts the indices that the caller has filled in, and works out the figures. */
void record_view_finish(RecordView *view);
void record_view_free(RecordView *view);

/* Takes in an edit of the list's entry at `index`. This is quick however long the view is. */
void record_view_update(RecordView *view, size_t index);

static inline const RecordEntry *record_view_entry(const RecordView *view, size_t place)
{
    return &view->list->entries[view->indices[place]];
}

static inline Result record_view_result(const RecordView *view, size_t place)
{
    return entry_result(record_view_entry(view, place), view->figures.unit);
}

/* The place that the list's entry at `index` has, or would have. */
size_t record_view_place(const RecordView *view, size_t index);

/* The average that ends with a solve. An unranked solve has none. */
Result record_view_average(const RecordView *view, size_t place, Statistic statistic);

Outlook record_view_outlook(const RecordView *view, Statistic statistic);

static inline const SeriesFacts *record_view_facts(const RecordView *view)
{
    return &view->list->facts[view->series_index];
}

/* Whether it is one group that has solves, at any date, or that the player has made. */
static inline bool record_view_is_group(const RecordView *view)
{
    return !view->together &&
           (record_view_facts(view)->solves > 0 || record_view_facts(view)->made);
}

/* The results to plot: those that count and are not DNF, as an array to free(). Points have none.
 */
int32_t *record_view_results(const RecordView *view, size_t *count);
