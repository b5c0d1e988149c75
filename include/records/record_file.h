/* The lines of records.tsv. A solve is one line; a later line may change its penalty or comment, or
 * delete it. Every line ends with the solve's id, so one that was cut short is known.
 *
 * Version 2 reads every line of version 1, so an old file is never rewritten: only the number in
 * its header is raised. There is room to grow without a version 3. A change line is "change", its
 * kind, one or more values and an id, and one of an unknown kind is passed over; that is the form
 * for moving a solve, or for renaming, merging or deleting a group. An unknown mark unranks its
 * solve. */
#pragma once

#include "records/record.h"
#include "records/tsv.h"

#define EDITED_MEANWHILE "records.tsv was edited after it was read; try again"

extern const TsvFormat records_format;

typedef enum { CHANGE_PENALTY, CHANGE_COMMENT, CHANGE_DELETED, CHANGE_KINDS } ChangeKind;

typedef struct {
    RecordId id;
    size_t line;
    ChangeKind kind;
    char *value;
} Change;

/* In order of id, and then of line. */
typedef struct {
    Change *items;
    size_t count, capacity;
} Changes;

/* Lines that are neither a solve nor a change. They stay in the file, and are passed over. */
typedef struct {
    size_t count, first_line;
} Damage;

/* `salt` tells apart solves that have the same fingerprint. */
RecordId record_id(uint64_t fingerprint, uint64_t salt);

/* The id of a solve that was made here, which its exact date sets apart. */
RecordId record_own_id(const Record *record);

/* Copies the value of this kind from `changed`. A comment is borrowed. */
void record_take_change(Record *record, const Record *changed, ChangeKind kind);

void record_line_add(Text *lines, const Record *record);

/* The value that a change of this kind would need to leave the solve as it is. */
const char *change_value(const Record *record, ChangeKind kind);

/* A penalty's value is its name, and any value but an empty one deletes. */
bool change_append(const Store *store, RecordId id, ChangeKind kind, const char *value,
                   Error *error);

/* Solves come in runs of one event, so the last name that was looked up is remembered. */
typedef struct {
    char name[24];
    Series series;
} LastEvent;

/* Every solve in the order kept, deleted ones too, as its changes have left it. */
typedef struct {
    Record record; /* Its strings are valid until the next is read. */
    Damage damage;
    TsvReader reader;
    Changes changes;
    LastEvent last_event;
} RecordScan;

RecordScan record_scan_open(const Store *store);
bool record_scan_next(RecordScan *scan);

/* Reads the solve whose line starts at `offset` as it was written, without changes or number. */
bool record_scan_at(RecordScan *scan, uint64_t offset);
void record_scan_rewind(RecordScan *scan);
bool record_scan_close(RecordScan *scan, Error *error);

/* A copy of the solve whose line starts at `offset`, without its number. */
bool record_read_at(const Store *store, const Changes *changes, uint64_t offset, Record *record,
                    Error *error);

void changes_add(Changes *changes, RecordId id, ChangeKind kind, const char *value);
void changes_apply(const Changes *changes, Record *record);
void changes_free(Changes *changes);
