#include "records/record_file.h"

#include "base/memory.h"
#include "base/random.h"
#include "puzzles/list.h"

#include <inttypes.h>
#include <stdio.h>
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
enum {
    GROUP_EVENT = CHANGE_VALUE,
    GROUP_SOURCE,
    GROUP_NAME,
    GROUP_TARGET,
    GROUP_SOLVES,
    GROUP_ID,
    GROUP_FIELDS
};
enum { ID_DIGITS = 16 };

static const char change_word[] = "change";
static const char *const change_names[] = {"penalty", "comment", "deleted", "score"};
static const char *const group_action_names[GROUP_ACTION_COUNT] = {
    "new-group",    "rename-group",  "merge-groups", "move-solves",
    "delete-group", "restore-group", "undo"};

RecordId record_id(uint64_t fingerprint, uint64_t salt)
{
    Random spread = random_seeded(salt);
    return fingerprint ^ random_next(&spread);
}

RecordId record_own_id(const Record *record)
{
    return record_id(record_fingerprint(record), (uint64_t)record->date);
}

static void end_with_id(Text *lines, RecordId id)
{
    text_printf(lines, "%0*" PRIx64 "\n", ID_DIGITS, id);
}

/* Our own words need no escaping, and "+2" reads better without it. */
static void add_penalty(Text *lines, Penalty penalty)
{
    penalty_format(penalty, lines);
    text_add(lines, "\t");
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
    add_penalty(lines, record->penalty);
    marks_format(record->marks, lines);
    text_add(lines, "\t");
    tsv_add(lines, record->comment);
    tsv_add(lines, record->scramble);
    tsv_add(lines, record->moves);
    tsv_add(lines, record->splits);
    tsv_add(lines, record->score);
    end_with_id(lines, record->id);
}

void change_line_add(Text *lines, const Record *record, ChangeKind kind)
{
    tsv_add(lines, change_word);
    tsv_add(lines, change_names[kind]);
    if (kind == CHANGE_PENALTY)
        add_penalty(lines, record->penalty);
    else if (kind == CHANGE_DELETED)
        tsv_add(lines, record->deleted ? "yes" : "");
    else
        tsv_add(lines, kind == CHANGE_COMMENT ? record->comment : record->score);
    end_with_id(lines, record->id);
}

static void group_line_add(Text *lines, const GroupEdit *edit)
{
    tsv_add(lines, change_word);
    tsv_add(lines, group_action_names[edit->action]);
    tsv_add(lines, series_event_id(&edit->group));
    tsv_add(lines, source_name(edit->group.source));
    tsv_add(lines, edit->group.group);
    tsv_add(lines, edit->target);
    tsv_add(lines, edit->solves);
    end_with_id(lines, edit->id);
}

bool record_edit_write(const Store *store, const RecordEdit *edit, Error *error)
{
    Text line = {0};
    if (edit->kind == CHANGE_NEW_SOLVE)
        record_line_add(&line, &edit->record);
    else if (edit->kind == CHANGE_GROUP)
        group_line_add(&line, &edit->group);
    else
        change_line_add(&line, &edit->record, edit->kind);
    bool written = tsv_append(store, &records_format, &line, error);
    text_free(&line);
    return written;
}

/* Several times as fast as strtoull, which would be a fifth of reading the whole file. */
static bool read_id(const char *digits, RecordId *id)
{
    if (strspn(digits, "0123456789abcdef") != ID_DIGITS || digits[ID_DIGITS])
        return false;
    RecordId value = 0;
#pragma GCC unroll 16
    for (int i = 0; i < ID_DIGITS; i++)
        value = value << 4 | (RecordId)((digits[i] & 0xF) + 9 * (digits[i] >> 6));
    *id = value;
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

/* Whether it is a whole change line, even of a kind that only a later release knows. */
static bool is_change(const TsvReader *reader, RecordId *id)
{
    return reader->field_count >= CHANGE_FIELDS &&
           strcmp(reader->fields[CHANGE_WORD], change_word) == 0 &&
           read_id(reader->fields[reader->field_count - 1], id);
}

static bool read_group_change(const char *const *fields, GroupEdit *edit)
{
    edit->action = 0;
    while (edit->action < GROUP_ACTION_COUNT &&
           strcmp(fields[CHANGE_KIND], group_action_names[edit->action]) != 0)
        edit->action++;
    series_set_event(&edit->group, fields[GROUP_EVENT]);
    edit->group.group = fields[GROUP_NAME];
    edit->target = fields[GROUP_TARGET];
    edit->solves = fields[GROUP_SOLVES];
    return edit->action < GROUP_ACTION_COUNT && *fields[GROUP_EVENT] &&
           source_parse(fields[GROUP_SOURCE], &edit->group.source);
}

static bool read_change(const TsvReader *reader, RecordEdit *edit)
{
    edit->kind = CHANGE_GROUP;
    if (reader->field_count == GROUP_FIELDS)
        return is_change(reader, &edit->group.id) &&
               read_group_change(reader->fields, &edit->group);
    if (reader->field_count != CHANGE_FIELDS || !is_change(reader, &edit->record.id))
        return false;
    const char *value = edit->record.comment = edit->record.score = reader->fields[CHANGE_VALUE];
    edit->record.deleted = *value != '\0';
    for (edit->kind = 0; edit->kind < COUNT_OF(change_names); edit->kind++) {
        if (strcmp(reader->fields[CHANGE_KIND], change_names[edit->kind]) == 0)
            return edit->kind != CHANGE_PENALTY || penalty_parse(value, &edit->record.penalty);
    }
    return false;
}

/* The changes are gathered first, so that no solve has to be held until the end of the file. */
RecordScan record_scan_open(const Store *store)
{
    RecordScan scan = {.reader = tsv_open(store, &records_format)};
    RecordEdit edit = {0};
    while (tsv_next_with(&scan.reader, change_word)) {
        if (read_change(&scan.reader, &edit))
            changes_add(&scan.changes, &edit, scan.reader.offset);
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
            changes_apply(&scan->changes, &scan->record, scan->reader.offset);
            return true;
        }
        RecordId id;
        if (!is_change(&scan->reader, &id) && scan->damage.count++ == 0)
            scan->damage.first_line = scan->reader.line;
    }
    return false;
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
