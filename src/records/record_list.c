#include "records/record_list.h"

#include "base/memory.h"

#include <stdlib.h>

#define LOW_BITS(value, count) ((value) & ((UINT64_C(1) << (count)) - 1))

size_t record_list_series(RecordList *list, const Series *series)
{
    size_t known = list->series.count, index = series_table_index(&list->series, series);
    if (index == known) {
        ResultUnit unit = series_event(series).unit;
        list->facts = reserve(list->facts, &list->facts_capacity, known + 1, sizeof(SeriesFacts));
        list->facts[index] = (SeriesFacts){
            .unit = unit == UNIT_HUNDREDTHS && list->milliseconds ? UNIT_MILLISECONDS : unit};
    }
    return index;
}

/* Sets all that a change to the solve can alter. */
static void update_entry(RecordEntry *entry, SeriesFacts *facts, const Record *record)
{
    int64_t measure;
    facts->solves += entry->deleted;
    facts->solves -= record->deleted;
    entry->measured = record_measure(record, facts->unit, &measure);
    entry->measure = (uint32_t)measure;
    entry->penalty = LOW_BITS(record->penalty, PENALTY_BITS);
    entry->deleted = record->deleted;
}

static void add_entry(RecordList *list, const Record *record, uint64_t position)
{
    size_t series = record_list_series(list, &record->series);
    SeriesFacts *facts = &list->facts[series];
    Milliseconds second = record->date / 1000;
    if (record->date > 0)
        facts->last_second = second < UINT32_MAX ? (uint32_t)second : UINT32_MAX;
    facts->deleted |= record->deleted_with_group;
    facts->deleted_solves += record->deleted_with_group;
    RecordEntry entry = {.offset = LOW_BITS(position, ENTRY_OFFSET_BITS),
                         .series = LOW_BITS(series, ENTRY_SERIES_BITS),
                         .unmarked = !record->marks,
                         .deleted = true, /* It is not counted among its series' solves yet. */
                         .has_moves = *record->moves != '\0',
                         .has_splits = *record->splits != '\0',
                         .timed_here = record->series.source == SOURCE_REAL,
                         .second = facts->last_second};
    update_entry(&entry, facts, record);
    list->entries = reserve(list->entries, &list->capacity, list->count + 1, sizeof entry);
    list->entries[list->count++] = entry;
}

static void add_in_memory(RecordList *list, const Record *record, uint64_t position)
{
    list->added =
        reserve(list->added, &list->added_capacity, list->added_count + 1, sizeof *record);
    Record changed = list->added[list->added_count++] = record_copy(record);
    changes_apply(&list->changes, &changed, position);
    add_entry(list, &changed, position);
}

static void add_made_groups(RecordList *list)
{
    const GroupHistory *history = &list->changes.groups;
    for (size_t i = 0; i < history->count; i++) {
        const GroupChange *change = &history->changes[i];
        if (change->edit.action != GROUP_NEW || !change->in_force)
            continue;
        Series series = change->edit.group;
        bool deleted = group_history_follow(history, &series, change->position, 0);
        size_t index = record_list_series(list, &series);
        list->facts[index].deleted |= deleted;
        list->facts[index].made |= !deleted;
    }
}

static bool is_wanted(const RecordQuery *query, const Record *record)
{
    return !query->only || series_equal(query->only, &record->series);
}

bool record_list_load(RecordQuery query, RecordList *list, Error *error)
{
    *list = (RecordList){.store = query.store,
                         .span = query.span,
                         .milliseconds = query.milliseconds,
                         .next_position = UNWRITTEN_POSITION + query.unwritten_count};
    RecordScan scan = record_scan_open(query.store);
    for (size_t i = 0; i < query.unwritten_count; i++)
        changes_add(&scan.changes, &query.unwritten[i], UNWRITTEN_POSITION + i);
    changes_sort(&scan.changes);
    bool *in_file = allocate(query.unwritten_count, sizeof *in_file);
    while (record_scan_next(&scan)) {
        for (size_t i = 0; i < query.unwritten_count; i++)
            in_file[i] |= query.unwritten[i].record.id == scan.record.id;
        if (is_wanted(&query, &scan.record))
            add_entry(list, &scan.record, scan.reader.offset);
    }
    list->damage = scan.damage;
    list->changes = scan.changes;
    scan.changes = (Changes){0};
    bool read = record_scan_close(&scan, error);
    list->count = read ? list->count : 0;
    for (size_t i = 0; i < query.unwritten_count; i++) {
        const RecordEdit *edit = &query.unwritten[i];
        if (edit->kind == CHANGE_NEW_SOLVE && !in_file[i] && is_wanted(&query, &edit->record))
            add_in_memory(list, &edit->record, UNWRITTEN_POSITION + i);
    }
    add_made_groups(list);
    free(in_file);
    return read;
}

void record_list_free(RecordList *list)
{
    for (size_t i = 0; i < list->added_count; i++)
        record_free(&list->added[i]);
    free(list->added);
    free(list->entries);
    free(list->facts);
    series_table_free(&list->series);
    changes_free(&list->changes);
    *list = (RecordList){0};
}

size_t record_list_edit(RecordList *list, const RecordEdit *edit)
{
    if (edit->kind == CHANGE_NEW_SOLVE) {
        add_in_memory(list, &edit->record, list->next_position++);
        return list->count - 1;
    }
    size_t index = edit->record.number - 1;
    RecordEntry *entry = &list->entries[index];
    changes_add(&list->changes, edit, list->next_position++);
    changes_sort(&list->changes);
    update_entry(entry, &list->facts[entry->series], &edit->record);
    return index;
}

/* The file may have been edited by hand since it was read, which moves the lines. */
static bool is_entry_of(const RecordList *list, const RecordEntry *entry, const Record *record)
{
    int64_t measure;
    record_measure(record, list->facts[entry->series].unit, &measure);
    return (uint32_t)measure == entry->measure;
}

bool record_list_visit(const RecordList *list, const uint32_t *indices, size_t count,
                       RecordVisitor *visit, void *context, Error *error)
{
    RecordScan scan = {.reader = tsv_open(list->store, &records_format)};
    size_t in_file = list->count - list->added_count, done = 0;
    for (; done < count; done++) {
        size_t index = indices[done];
        if (index >= in_file)
            scan.record = list->added[index - in_file];
        else if (!record_scan_at(&scan, list->entries[index].offset))
            break;
        scan.record.number = index + 1;
        changes_apply(&list->changes, &scan.record, list->entries[index].offset);
        if (!is_entry_of(list, &list->entries[index], &scan.record))
            break;
        visit(context, &scan.record);
    }
    bool read = record_scan_close(&scan, error);
    return done == count ||
           (read && FAIL(error, "records.tsv was edited after it was read; try again"));
}

static void copy_to(void *copy, const Record *record)
{
    *(Record *)copy = record_copy(record);
}

bool record_list_fetch(const RecordList *list, size_t index, Record *record, Error *error)
{
    return record_list_visit(list, &(uint32_t){(uint32_t)index}, 1, copy_to, record, error);
}

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void record_list_sort(const RecordList *list, uint32_t *indices, size_t count)
{
    size_t ordered = 1;
    while (ordered < count && record_list_order(list, indices[ordered - 1]) <
                                  record_list_order(list, indices[ordered]))
        ordered++;
    if (ordered >= count)
        return;
    uint64_t *keys = allocate(count, sizeof *keys);
    for (size_t i = 0; i < count; i++)
        keys[i] = record_list_order(list, indices[i]);
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++)
        indices[i] = (uint32_t)keys[i];
    free(keys);
}
