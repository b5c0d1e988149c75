#include "records/record_file.h"

#include "base/memory.h"
#include "base/random.h"
#include "puzzles/list.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const TsvFormat records_format = {
    "records", 2,
    "date\tpuzzle\tevent\tsource\tgroup\tmilliseconds\tpenalty\tmarks\tcomment\tscramble\tmoves\t"
    "splits\tscore\tid"};

enum {
    FIELD_DATE,
    FIELD_PUZZLE,
    FIELD_EVENT,
    FIELD_SOURCE,
    FIELD_GROUP,
    FIELD_TIME,
    FIELD_PENALTY,
    FIELD_MARKS,
    FIELD_COMMENT,
    FIELD_SCRAMBLE,
    FIELD_MOVES,
    FIELD_SPLITS,
    FIELD_SCORE, /* Lines written as version 1 lack this one. */
    FIELD_ID,
    FIELD_COUNT
};

enum { CHANGE_WORD, CHANGE_KIND, CHANGE_VALUE, CHANGE_ID, CHANGE_FIELDS };
enum { ID_DIGITS = 16 };

static const char change_word[] = "change";
static const char *const change_names[CHANGE_KINDS] = {"penalty", "comment", "deleted"};

RecordId record_id(uint64_t fingerprint, uint64_t salt)
{
    Random spread = random_seeded(salt);
    return fingerprint ^ random_next(&spread);
}

RecordId record_own_id(const Record *record)
{
    return record_id(record_fingerprint(record), (uint64_t)record->date);
}

void record_take_change(Record *record, const Record *changed, ChangeKind kind)
{
    if (kind == CHANGE_PENALTY)
        record->penalty = changed->penalty;
    else if (kind == CHANGE_COMMENT)
        record->comment = changed->comment;
    else
        record->deleted = changed->deleted;
}

static void end_with_id(Text *lines, RecordId id)
{
    text_printf(lines, "%0*" PRIx64 "\n", ID_DIGITS, id);
}

void record_line_add(Text *lines, const Record *record)
{
    const Series *series = &record->series;
    tsv_add(lines, timestamp_name(record->date).text);
    tsv_add(lines, series->puzzle == PUZZLE_OTHER ? "" : puzzle_name(series->puzzle));
    tsv_add(lines, series_event_id(series));
    tsv_add(lines, source_name(series->source));
    tsv_add(lines, series->group);
    tsv_add_number(lines, record->time < 0              ? 0
                          : record->time > LONGEST_TIME ? LONGEST_TIME
                                                        : record->time);
    /* Our own words need no escaping, and "+2" reads better without it. */
    penalty_format(record->penalty, lines);
    text_add(lines, "\t");
    marks_format(record->marks, lines);
    text_add(lines, "\t");
    tsv_add(lines, record->comment);
    tsv_add(lines, record->scramble);
    tsv_add(lines, record->moves);
    tsv_add(lines, record->splits);
    tsv_add(lines, record->score);
    end_with_id(lines, record->id);
}

const char *change_value(const Record *record, ChangeKind kind)
{
    if (kind == CHANGE_DELETED)
        return record->deleted ? "yes" : "";
    return kind == CHANGE_PENALTY ? penalty_name(record->penalty) : record->comment;
}

bool change_append(const Store *store, RecordId id, ChangeKind kind, const char *value,
                   Error *error)
{
    Text line = {0};
    tsv_add(&line, change_word);
    tsv_add(&line, change_names[kind]);
    tsv_add(&line, value);
    end_with_id(&line, id);
    bool kept = tsv_append(store, &records_format, &line, error);
    text_free(&line);
    return kept;
}

/* Several times as fast as strtoull, which would be a fifth of reading the whole file. */
static bool read_id(const char *digits, RecordId *id)
{
    if (strspn(digits, "0123456789abcdef") != ID_DIGITS || digits[ID_DIGITS])
        return false;
    *id = 0;
    for (int i = 0; i < ID_DIGITS; i++)
        *id = *id << 4 | (RecordId)((digits[i] & 0xF) + 9 * (digits[i] >> 6));
    return true;
}

static bool read_time(const char *digits, Milliseconds *time)
{
    const char *next = digits;
    for (*time = 0; *next >= '0' && *next <= '9' && *time <= LONGEST_TIME; next++)
        *time = *time * 10 + (*next - '0');
    return next > digits && !*next && *time <= LONGEST_TIME;
}

/* Version 1 left the event empty where it was the puzzle's ordinary one. */
static bool read_series(const char *const *fields, LastEvent *last, Series *series)
{
    const char *name = *fields[FIELD_EVENT] ? fields[FIELD_EVENT] : fields[FIELD_PUZZLE];
    if (!*name)
        return false;
    if (strcmp(name, last->name) == 0) {
        *series = last->series;
    } else if (series_set_event(series, name)) {
        snprintf(last->name, sizeof last->name, "%s", name);
        last->series = *series;
    } else if (!*fields[FIELD_EVENT]) {
        return false;
    }
    series->group = fields[FIELD_GROUP];
    return source_parse(fields[FIELD_SOURCE], &series->source);
}

static bool read_solve(const TsvReader *reader, LastEvent *last, Record *record)
{
    const char *const *fields = reader->fields;
    int count = reader->field_count;
    if (count != FIELD_COUNT && count != FIELD_COUNT - 1)
        return false;
    bool zoned;
    record->date = 0;
    record->deleted = false;
    record->comment = fields[FIELD_COMMENT];
    record->scramble = fields[FIELD_SCRAMBLE];
    record->moves = fields[FIELD_MOVES];
    record->splits = fields[FIELD_SPLITS];
    record->score = count == FIELD_COUNT ? fields[FIELD_SCORE] : "";
    if (!marks_parse(fields[FIELD_MARKS], &record->marks))
        record->marks |= SOLVE_OTHER;
    return read_id(fields[count - 1], &record->id) && read_series(fields, last, &record->series) &&
           (!*fields[FIELD_DATE] ||
            timestamp_parse(fields[FIELD_DATE], YEAR_FIRST, &record->date, &zoned)) &&
           read_time(fields[FIELD_TIME], &record->time) &&
           penalty_parse(fields[FIELD_PENALTY], &record->penalty);
}

/* A kind of change that a later release added is no damage: it is read as CHANGE_KINDS. */
static bool read_change(const TsvReader *reader, RecordId *id, ChangeKind *kind)
{
    const char *const *fields = reader->fields;
    if (reader->field_count < CHANGE_FIELDS || strcmp(fields[CHANGE_WORD], change_word) != 0)
        return false;
    *kind = 0;
    while (*kind < CHANGE_KINDS && strcmp(fields[CHANGE_KIND], change_names[*kind]) != 0)
        ++*kind;
    return (*kind == CHANGE_KINDS || reader->field_count == CHANGE_FIELDS) &&
           read_id(fields[reader->field_count - 1], id);
}

static int compare_changes(const void *left, const void *right)
{
    const Change *a = left, *b = right;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return (a->line > b->line) - (a->line < b->line);
}

static void changes_push(Changes *changes, RecordId id, ChangeKind kind, const char *value)
{
    size_t count = changes->count++;
    changes->items = reserve(changes->items, &changes->capacity, count + 1, sizeof(Change));
    changes->items[count] = (Change){id, count, kind, copy_string(value)};
}

static void changes_sort(Changes *changes)
{
    if (changes->count > 1)
        qsort(changes->items, changes->count, sizeof(Change), compare_changes);
}

void changes_add(Changes *changes, RecordId id, ChangeKind kind, const char *value)
{
    changes_push(changes, id, kind, value);
    changes_sort(changes);
}

void changes_free(Changes *changes)
{
    for (size_t i = 0; i < changes->count; i++)
        free(changes->items[i].value);
    free(changes->items);
    *changes = (Changes){0};
}

void changes_apply(const Changes *changes, Record *record)
{
    size_t first = 0;
    for (size_t end = changes->count; first < end;) {
        size_t middle = (first + end) / 2;
        if (changes->items[middle].id < record->id)
            first = middle + 1;
        else
            end = middle;
    }
    for (size_t i = first; i < changes->count && changes->items[i].id == record->id; i++) {
        const Change *change = &changes->items[i];
        Penalty penalty;
        if (change->kind == CHANGE_COMMENT)
            record->comment = change->value;
        else if (change->kind == CHANGE_DELETED)
            record->deleted = *change->value != '\0';
        else if (penalty_parse(change->value, &penalty))
            record->penalty = penalty;
    }
}

/* The changes are gathered first, so that no solve has to be held until the end of the file. */
RecordScan record_scan_open(const Store *store)
{
    RecordScan scan = {.reader = tsv_open(store, &records_format)};
    RecordId id;
    ChangeKind kind;
    while (tsv_next_with(&scan.reader, change_word)) {
        if (read_change(&scan.reader, &id, &kind) && kind < CHANGE_KINDS)
            changes_push(&scan.changes, id, kind, scan.reader.fields[CHANGE_VALUE]);
    }
    changes_sort(&scan.changes);
    tsv_seek(&scan.reader, 0);
    return scan;
}

bool record_scan_next(RecordScan *scan)
{
    while (tsv_next(&scan->reader)) {
        if (read_solve(&scan->reader, &scan->last_event, &scan->record)) {
            scan->record.number++;
            changes_apply(&scan->changes, &scan->record);
            return true;
        }
        RecordId id;
        ChangeKind kind;
        if (!read_change(&scan->reader, &id, &kind) && scan->damage.count++ == 0)
            scan->damage.first_line = scan->reader.line;
    }
    return false;
}

void record_scan_rewind(RecordScan *scan)
{
    tsv_seek(&scan->reader, 0);
    scan->record.number = 0;
    scan->damage = (Damage){0};
}

bool record_scan_close(RecordScan *scan, Error *error)
{
    changes_free(&scan->changes);
    return tsv_close(&scan->reader, error);
}

bool record_scan_at(RecordScan *scan, uint64_t offset)
{
    tsv_seek(&scan->reader, offset);
    return tsv_next(&scan->reader) && read_solve(&scan->reader, &scan->last_event, &scan->record);
}

bool record_read_at(const Store *store, const Changes *changes, uint64_t offset, Record *record,
                    Error *error)
{
    TsvReader reader = tsv_open(store, &records_format);
    tsv_seek(&reader, offset);
    Record read = {0};
    bool found = tsv_next(&reader) && read_solve(&reader, &(LastEvent){0}, &read);
    if (found) {
        changes_apply(changes, &read);
        *record = record_copy(&read);
    }
    return tsv_close(&reader, error) && (found || FAIL(error, EDITED_MEANWHILE));
}
