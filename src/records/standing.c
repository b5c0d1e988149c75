#include "records/standing.h"

#include "base/memory.h"
#include "records/record_file.h"

#include <stdlib.h>

/* Takes a series' solves in order of date. */
typedef struct {
    Tally tally;
    RecentSolve ring[RECENT_SOLVES];
    size_t solves;
} Count;

static void count_solve(Count *count, const RecordEntry *entry, RecordId id)
{
    count->ring[count->solves++ % RECENT_SOLVES] =
        (RecentSolve){id, entry->time, (Penalty)entry->penalty};
    tally_add(&count->tally, entry_result(entry), entry->marks != 0);
}

static Standing standing_of(const Count *count)
{
    Standing standing = {.figures = tally_figures(&count->tally)};
    for (size_t i = standing.figures.solves; i-- > 0 && standing.recent_count < RECENT_SOLVES;)
        standing.recent[standing.recent_count++] = count->ring[i % RECENT_SOLVES];
    return standing;
}

/* Steps to the series' next solve that is not deleted. `*entry` starts zeroed. */
static bool next_entry(RecordScan *scan, const Series *series, RecordEntry *entry)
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
    RecordEntry entry = {0};
    for (uint32_t latest = 0; next_entry(scan, series, &entry); latest = entry.second) {
        if (entry.second < latest)
            return false;
        count_solve(count, &entry, scan->record.id);
    }
    return true;
}

static Standing standing_in_order(const RecordEntry *entries, const RecordId *ids, size_t total)
{
    uint32_t *indices = allocate(total, sizeof *indices);
    for (size_t i = 0; i < total; i++)
        indices[i] = (uint32_t)i;
    entries_sort(entries, indices, total);
    Count count = {.tally = tally_empty()};
    Figures when_added = figures_empty();
    for (const uint32_t *index = indices; index < indices + total; index++) {
        count_solve(&count, &entries[*index], ids[*index]);
        if (*index + 1 == total)
            when_added = tally_figures(&count.tally);
    }
    free(indices);
    Standing standing = standing_of(&count);
    Figures *figures = &standing.figures;
    for (Statistic i = 0; i < STATISTIC_COUNT; i++)
        figures->new_best[i] = when_added.new_best[i] && when_added.best[i] == figures->best[i];
    return standing;
}

static Standing standing_after_sorting(RecordScan *scan, const Series *series)
{
    record_scan_rewind(scan);
    RecordEntry *entries = NULL;
    RecordId *ids = NULL;
    size_t total = 0, entry_capacity = 0, id_capacity = 0;
    for (RecordEntry entry = {0}; next_entry(scan, series, &entry); total++) {
        entries = reserve(entries, &entry_capacity, total + 1, sizeof *entries);
        ids = reserve(ids, &id_capacity, total + 1, sizeof *ids);
        entries[total] = entry;
        ids[total] = scan->record.id;
    }
    Standing standing = standing_in_order(entries, ids, total);
    free(entries);
    free(ids);
    return standing;
}

bool records_standing(const Store *store, const Series *series, Standing *standing, Error *error)
{
    Count count = {.tally = tally_empty()};
    RecordScan scan = record_scan_open(store);
    *standing = count_as_kept(&scan, series, &count) ? standing_of(&count)
                                                     : standing_after_sorting(&scan, series);
    if (record_scan_close(&scan, error))
        return true;
    *standing = (Standing){.figures = figures_empty()};
    return false;
}
