#include "game/record_list.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void add_entry(RecordList *list, const Record *record, uint64_t offset)
{
    Entry entry = {
        .date = record->date,
        .offset = offset,
        .number = (uint32_t)record->number,
        .series = (uint32_t)series_table_index(&list->series, &record->series),
        .time = (int32_t)record->time,
        .penalty = (uint8_t)record->penalty,
        .marks = (uint8_t)record->marks,
        .deleted = record->deleted,
    };
    list->entries = reserve(list->entries, &list->capacity, list->count + 1, sizeof entry);
    list->entries[list->count++] = entry;
}

static void date_the_undated(RecordList *list)
{
    Milliseconds *latest = allocate(list->series.count, sizeof *latest);
    for (size_t i = 0; i < list->count; i++) {
        Entry *entry = &list->entries[i];
        if (entry->date == 0)
            entry->date = latest[entry->series];
        latest[entry->series] = entry->date;
    }
    free(latest);
}

bool record_list_load(const Store *store, RecordList *list, Error *error)
{
    *list = (RecordList){.store = store};
    RecordScan scan = record_scan_open(store);
    while (record_scan_next(&scan))
        add_entry(list, &scan.record, scan.reader.offset);
    date_the_undated(list);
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
    const Entry *entry = &list->entries[number - 1];
    if (!record_read_at(list->store, &list->changes, entry->offset, record, error))
        return false;
    record->number = number;
    if (record->time == entry->time)
        return true;
    record_free(record);
    return FAIL(error, EDITED_MEANWHILE);
}

bool record_list_fetch_all(const RecordList *list, const Entry *const *entries, size_t count,
                           Record *records, Error *error)
{
    Record **homes = allocate(list->count, sizeof(Record *));
    for (size_t i = 0; i < count; i++) {
        records[i] = (Record){0};
        homes[entries[i]->number - 1] = &records[i];
    }
    size_t found = 0;
    RecordScan scan = record_scan_open(list->store);
    for (size_t i = 0; i < list->count && record_scan_next(&scan); i++) {
        if (homes[i] && scan.reader.offset == list->entries[i].offset) {
            *homes[i] = record_copy(&scan.record);
            found++;
        }
    }
    free(homes);
    return record_scan_close(&scan, error) && (found == count || FAIL(error, EDITED_MEANWHILE));
}

void record_list_change(RecordList *list, const Record *record, ChangeKind kind, const char *value)
{
    Record changed = *record;
    changes_add(&list->changes, record->id, kind, value);
    changes_apply(&list->changes, &changed);
    list->entries[record->number - 1].penalty = (uint8_t)changed.penalty;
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
        const Entry *entry = &list->entries[i];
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

const Entry *record_list_latest(const RecordList *list, const PuzzleKind *puzzle)
{
    const Entry *latest = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const Entry *entry = &list->entries[i];
        bool wanted = !puzzle || list->series.items[entry->series].puzzle == *puzzle;
        if (wanted && !entry->deleted && (!latest || entry->date >= latest->date))
            latest = entry;
    }
    return latest;
}

static int compare_entries(const void *left, const void *right)
{
    const Entry *a = *(const Entry *const *)left, *b = *(const Entry *const *)right;
    if (a->date != b->date)
        return a->date < b->date ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static void sort_entries(const Entry **entries, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (compare_entries(&entries[i - 1], &entries[i]) > 0) {
            qsort(entries, count, sizeof(const Entry *), compare_entries);
            return;
        }
    }
}

const Entry **record_list_select(const RecordList *list, const RecordView *views, size_t view_count,
                                 size_t *count)
{
    bool *shown = allocate(list->series.count, sizeof *shown);
    for (size_t i = 0; i < list->series.count; i++) {
        for (size_t view = 0; view < view_count && !shown[i]; view++)
            shown[i] = record_view_shows(views[view], &list->series.items[i]);
    }
    const Entry **entries = allocate(list->count, sizeof(const Entry *));
    *count = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Entry *entry = &list->entries[i];
        if (shown[entry->series] && !entry->deleted)
            entries[(*count)++] = entry;
    }
    free(shown);
    sort_entries(entries, *count);
    return entries;
}

Timeline timeline_of(const RecordList *list, RecordView view)
{
    Timeline timeline = {0};
    timeline.entries = record_list_select(list, &view, 1, &timeline.count);
    timeline.finishes = allocate(timeline.count, sizeof *timeline.finishes);
    Tally tally = tally_empty();
    for (size_t i = 0; i < timeline.count; i++) {
        const Entry *entry = timeline.entries[i];
        Result result = result_of(entry->time, entry->penalty);
        tally_add(&tally, result, entry->marks != 0);
        if (result != RESULT_DNF && entry->marks == 0)
            timeline.finishes[timeline.finish_count++] = result;
    }
    timeline.figures = tally.figures;
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    free(timeline->entries);
    free(timeline->finishes);
    *timeline = (Timeline){0};
}

Result timeline_average(const Timeline *timeline, size_t index, Statistic statistic)
{
    Tally tally = tally_empty();
    const Result *average = &tally.figures.current[statistic];
    /* The order of its solves makes no difference to an average. */
    for (size_t i = index + 1;
         i-- > 0 && *average == RESULT_NONE && !timeline->entries[index]->marks;) {
        const Entry *entry = timeline->entries[i];
        tally_add(&tally, result_of(entry->time, entry->penalty), entry->marks != 0);
    }
    return *average;
}
