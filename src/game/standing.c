#include "game/standing.h"

#include "base/memory.h"
#include "game/record_file.h"

#include <stdlib.h>

/* Takes a series' solves in order of date. */
typedef struct {
    Tally tally;
    RecentSolve ring[RECENT_SOLVES];
} Count;

static void count_solve(Count *count, const Entry *entry, RecordId id)
{
    count->ring[count->tally.figures.solves % RECENT_SOLVES] =
        (RecentSolve){id, entry->time, (Penalty)entry->penalty};
    tally_add(&count->tally, entry_result(entry), entry->marks != 0);
}

static Standing standing_of(const Count *count)
{
    Standing standing = {.figures = count->tally.figures};
    for (size_t i = standing.figures.solves; i-- > 0 && standing.recent_count < RECENT_SOLVES;)
        standing.recent[standing.recent_count++] = count->ring[i % RECENT_SOLVES];
    return standing;
}

/* Steps to the series' next solve that is not deleted. `*entry` starts zeroed. */
static bool next_entry(RecordScan *scan, const Series *series, Entry *entry)
{
    while (record_scan_next(scan)) {
        if (!series_equal(&scan->record.series, series))
            continue;
        uint32_t second = entry->second;
        *entry = entry_of_record(&scan->record, scan->reader.offset, 0, &second);
        if (!entry->deleted)
            return true;
    }
    return false;
}

/* The usual way, which holds no solve. False where they turn out not to be in order of date. */
static bool count_as_kept(RecordScan *scan, const Series *series, Count *count)
{
    Entry entry = {0};
    for (uint32_t latest = 0; next_entry(scan, series, &entry); latest = entry.second) {
        if (entry.second < latest)
            return false;
        count_solve(count, &entry, scan->record.id);
    }
    return true;
}

static void count_in_order(const Entry *entries, const RecordId *ids, size_t total, Count *count)
{
    uint32_t *indices = allocate(total, sizeof *indices);
    for (size_t i = 0; i < total; i++)
        indices[i] = (uint32_t)i;
    entries_sort(entries, indices, total);
    Figures *figures = &count->tally.figures, when_added = *figures;
    for (const uint32_t *index = indices; index < indices + total; index++) {
        count_solve(count, &entries[*index], ids[*index]);
        if (*index + 1 == total)
            when_added = *figures;
    }
    for (Statistic i = 0; i < STATISTIC_COUNT; i++)
        figures->new_best[i] = when_added.new_best[i] && when_added.best[i] == figures->best[i];
    free(indices);
}

static void count_sorted(RecordScan *scan, const Series *series, Count *count)
{
    Entry *entries = NULL;
    RecordId *ids = NULL;
    size_t total = 0, entry_capacity = 0, id_capacity = 0;
    for (Entry entry = {0}; next_entry(scan, series, &entry); total++) {
        entries = reserve(entries, &entry_capacity, total + 1, sizeof *entries);
        ids = reserve(ids, &id_capacity, total + 1, sizeof *ids);
        entries[total] = entry;
        ids[total] = scan->record.id;
    }
    count_in_order(entries, ids, total, count);
    free(entries);
    free(ids);
}

bool records_standing(const Store *store, const Series *series, Standing *standing, Error *error)
{
    const Count nothing = {.tally = tally_empty()};
    Count count = nothing;
    RecordScan scan = record_scan_open(store);
    if (!count_as_kept(&scan, series, &count)) {
        count = nothing;
        record_scan_rewind(&scan);
        count_sorted(&scan, series, &count);
    }
    bool read = record_scan_close(&scan, error);
    *standing = standing_of(read ? &count : &nothing);
    return read;
}
