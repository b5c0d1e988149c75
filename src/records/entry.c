#include "records/entry.h"

#include "base/memory.h"

#include <stdlib.h>

#define LOW_BITS(value, count) ((value) & ((UINT64_C(1) << (count)) - 1))

RecordEntry entry_of_record(const Record *record, uint64_t offset, size_t series,
                            uint32_t *previous_second)
{
    Milliseconds second = record->date / 1000;
    if (record->date > 0)
        *previous_second = second < UINT32_MAX ? (uint32_t)second : UINT32_MAX;
    return (RecordEntry){.offset = LOW_BITS(offset, ENTRY_OFFSET_BITS),
                         .series = LOW_BITS(series, ENTRY_SERIES_BITS),
                         .marks = !record_is_ranked(record),
                         .penalty = LOW_BITS(record->penalty, PENALTY_BITS),
                         .deleted = record->deleted,
                         .time = (uint32_t)record->time,
                         .second = *previous_second};
}

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void entries_sort(const RecordEntry *entries, uint32_t *indices, size_t count)
{
    size_t ordered = 1;
    while (ordered < count &&
           entries[indices[ordered - 1]].second <= entries[indices[ordered]].second)
        ordered++;
    if (ordered >= count)
        return;
    uint64_t *keys = allocate(count, sizeof *keys);
    for (size_t i = 0; i < count; i++)
        keys[i] = (uint64_t)entries[indices[i]].second << 32 | indices[i];
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++)
        indices[i] = (uint32_t)keys[i];
    free(keys);
}
