#include "records/record_list.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void add_entries(RecordList *list, RecordScan *scan)
{
    uint32_t *seconds = NULL; /* Of each series' last solve. */
    size_t known = 0, capacity = 0;
    while (record_scan_next(scan)) {
        size_t series = series_table_index(&list->series, &scan->record.series);
        if (series == known) {
            seconds = reserve(seconds, &capacity, known + 1, sizeof *seconds);
            seconds[known++] = 0;
        }
        list->entries =
            reserve(list->entries, &list->capacity, list->count + 1, sizeof(RecordEntry));
        list->entries[list->count++] =
            entry_of_record(&scan->record, scan->reader.offset, series, &seconds[series]);
    }
    free(seconds);
}

bool record_list_load(const Store *store, RecordList *list, Error *error)
{
    *list = (RecordList){.store = store};
    RecordScan scan = record_scan_open(store);
    add_entries(list, &scan);
    list->damage = scan.damage;
    list->changes = scan.changes;
    scan.changes = (Changes){0};
    if (record_scan_close(&scan, error))
        return true;
    record_list_free(list);
    return false;
}

void record_list_free(RecordList *list)
{
    free(list->entries);
    series_table_free(&list->series);
    changes_free(&list->changes);
    *list = (RecordList){0};
}

bool record_list_fetch(const RecordList *list, size_t number, Record *record, Error *error)
{
    const RecordEntry *entry = &list->entries[number - 1];
    if (!record_read_at(list->store, &list->changes, entry->offset, record, error))
        return false;
    record->number = number;
    if (record->time == entry->time)
        return true;
    record_free(record);
    return FAIL(error, EDITED_MEANWHILE);
}

bool record_list_visit(const RecordList *list, const uint32_t *indices, size_t count,
                       RecordVisitor *visit, void *context, Error *error)
{
    RecordScan scan = {.reader = tsv_open(list->store, &records_format)};
    size_t done = 0;
    for (; done < count; done++) {
        const RecordEntry *entry = &list->entries[indices[done]];
        if (!record_scan_at(&scan, entry->offset) || scan.record.time != entry->time)
            break;
        scan.record.number = indices[done] + 1;
        changes_apply(&list->changes, &scan.record);
        visit(context, &scan.record);
    }
    return record_scan_close(&scan, error) && (done == count || FAIL(error, EDITED_MEANWHILE));
}

void record_list_change(RecordList *list, const Record *record, ChangeKind kind, const char *value)
{
    Record changed = *record;
    changes_add(&list->changes, record->id, kind, value);
    changes_apply(&list->changes, &changed);
    list->entries[record->number - 1].penalty = changed.penalty & ((1 << PENALTY_BITS) - 1);
    list->entries[record->number - 1].deleted = changed.deleted;
}

bool record_view_shows(RecordView view, const Series *series)
{
    if (!view.together)
        return view.series == series;
    return view.series->puzzle == series->puzzle && strcmp(view.series->event, series->event) == 0;
}

const char *record_view_name(RecordView view)
{
    return view.together ? "all" : series_group_name(view.series);
}

/* The puzzles that are played here come first, then the other events. */
static int compare_views(const void *left, const void *right)
{
    const Series *a = ((const RecordView *)left)->series, *b = ((const RecordView *)right)->series;
    int events = strcmp(a->event, b->event);
    if (events != 0)
        return events;
    if (a->puzzle != b->puzzle)
        return (int)a->puzzle - (int)b->puzzle;
    if (a->source != b->source)
        return (int)a->source - (int)b->source;
    return (a > b) - (a < b);
}

size_t record_list_views(const RecordList *list, bool together, RecordView **views)
{
    RecordView *found = *views = allocate(list->series.count, sizeof **views);
    bool *listed = allocate(list->series.count, sizeof *listed);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        const RecordEntry *entry = &list->entries[i];
        if (!entry->deleted && !listed[entry->series]) {
            listed[entry->series] = true;
            found[count++] = (RecordView){&list->series.items[entry->series], together};
        }
    }
    free(listed);
    qsort(found, count, sizeof *found, compare_views);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || !record_view_shows(found[kept - 1], found[i].series))
            found[kept++] = found[i];
    }
    return kept;
}

const RecordEntry *record_list_latest(const RecordList *list, const PuzzleKind *puzzle)
{
    const RecordEntry *latest = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const RecordEntry *entry = &list->entries[i];
        bool wanted = !puzzle || list->series.items[entry->series].puzzle == *puzzle;
        if (wanted && !entry->deleted && (!latest || entry->second >= latest->second))
            latest = entry;
    }
    return latest;
}

uint32_t *record_list_select(const RecordList *list, const RecordView *views, size_t view_count,
                             size_t *count)
{
    bool *shown = allocate(list->series.count, sizeof *shown);
    for (size_t i = 0; i < list->series.count; i++) {
        for (size_t view = 0; view < view_count && !shown[i]; view++)
            shown[i] = record_view_shows(views[view], &list->series.items[i]);
    }
    uint32_t *indices = allocate(list->count, sizeof *indices);
    *count = 0;
    for (size_t i = 0; i < list->count; i++) {
        const RecordEntry *entry = &list->entries[i];
        if (shown[entry->series] && !entry->deleted)
            indices[(*count)++] = (uint32_t)i;
    }
    free(shown);
    entries_sort(list->entries, indices, *count);
    return indices;
}
