#include "records/exchange/import.h"

#include "base/memory.h"
#include "records/exchange/json_cursor.h"
#include "records/record_file.h"

#include <stdlib.h>
#include <string.h>
#include <uninorm.h>

static ImportGroup *note_group(Import *import, const Record *record)
{
    size_t before = import->series.count;
    size_t index = series_table_index(&import->series, &record->series);
    import->groups =
        reserve(import->groups, &import->group_capacity, index + 1, sizeof(ImportGroup));
    ImportGroup *group = &import->groups[index];
    if (index == before)
        *group = (ImportGroup){0};
    uint64_t *sets = &group->mark_sets[record->marks / 64 % COUNT_OF(group->mark_sets)];
    uint64_t bit = (uint64_t)1 << record->marks % 64;
    import->sessions += !(*sets & bit);
    *sets |= bit;
    return group;
}

bool import_begin(Import *import, const Store *store, Error *error)
{
    *import = (Import){.store = store};
    RecordScan scan = record_scan_open(store);
    while (record_scan_next(&scan)) {
        known_solves_add(&import->known, &scan.record);
        if (!scan.record.deleted)
            note_group(import, &scan.record);
    }
    return record_scan_close(&scan, error);
}

static bool add(Import *import, Record *record, RecordId list_id, Error *error)
{
    size_t groups = import->series.count, sessions = import->sessions;
    note_group(import, record)->added++;
    if (import->series.count > groups && groups >= MAX_IMPORT_GROUPS)
        return FAIL(error, "there would be more than %d groups", MAX_IMPORT_GROUPS);
    if (import->sessions > sessions && import->sessions >= MAX_JSON_KEYS)
        return FAIL(error, "an export would have more than %d sessions", MAX_JSON_KEYS - 1);
    /* The count differs for each solve that is ever imported into these records. */
    uint64_t moment = (uint64_t)(record->date + record->time);
    record->id = list_id ? list_id : record_id(moment, import->known.count);
    record_line_add(&import->lines, record);
    known_solves_add(&import->known, record);
    import->counts.added++;
    return true;
}

/* An accent can be spelt in two ways, which must not make two groups that look alike. */
static bool add_with_normal_group(Import *import, const ForeignSolve *solve, Error *error)
{
    Record record = solve->record;
    const char *group = or_empty(record.series.group);
    uint8_t room[64];
    size_t size = sizeof room;
    uint8_t *name =
        u8_normalize(UNINORM_NFC, (const uint8_t *)group, strlen(group) + 1, room, &size);
    record.series.group = name ? (const char *)name : group;
    bool added = add(import, &record, solve->list_id, error);
    if (name != room)
        free(name);
    return added;
}

static bool take(void *context, const ForeignSolve *solve, Error *error)
{
    Import *import = context;
    ImportCounts *counts = &import->counts;
    if (counts->added + counts->known + counts->deleted == MAX_IMPORT_SOLVES)
        return FAIL(error, "there are more than %d solves", MAX_IMPORT_SOLVES);
    KnownSolve *known = known_solves_claim(&import->known, solve);
    if (!known)
        return add_with_normal_group(import, solve, error);
    counts->deleted += known->deleted;
    counts->known += !known->deleted;
    if (known->deleted && import->restore) {
        change_line_add(&import->lines, &(Record){.id = known->id, .deleted = false},
                        CHANGE_DELETED);
        known->deleted = false;
    }
    return true;
}

bool import_read(Import *import, const Text *contents, const ImportOptions *options,
                 ForeignForm *form, Error *error)
{
    ForeignReader reader = {.options = options, .take = take, .context = import};
    known_solves_start_file(&import->known);
    bool read = foreign_read(&reader, contents, error);
    *form = reader.form;
    return read;
}

bool import_commit(const Import *import, Error *error)
{
    return import->lines.length == 0 ||
           tsv_append(import->store, &records_format, &import->lines, error);
}

void import_free(Import *import)
{
    series_table_free(&import->series);
    known_solves_free(&import->known);
    text_free(&import->lines);
    free(import->groups);
    *import = (Import){0};
}
