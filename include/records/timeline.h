/* What one view of a RecordList shows, oldest first, and its figures. */
#pragma once

#include "records/record_list.h"
#include "records/statistics.h"

/* It borrows the list's entries. Zeroed, it is empty. */
typedef struct {
    const RecordEntry *entries;
    uint32_t *indices;
    size_t count;
    int32_t *finishes; /* The results that count and are not DNF. */
    size_t finish_count;
    Figures figures;
} Timeline;

Timeline timeline_of(const RecordList *list, RecordView view);
void timeline_free(Timeline *timeline);

static inline const RecordEntry *timeline_entry(const Timeline *timeline, size_t place)
{
    return &timeline->entries[timeline->indices[place]];
}

/* The average that ends with a solve. A marked solve has none. */
Result timeline_average(const Timeline *timeline, size_t place, Statistic statistic);
