/* The lines of records.tsv. A solve is one line; a later line may change it, or change a group.
 * Every line ends with an id, so one that was cut short is known.
 *
 * Version 2 reads every line of version 1, so an old file is never rewritten: only the number in
 * its header is raised. There is room to grow without a version 3. A change line is "change", its
 * kind, one or more values and an id, and one of an unknown kind is passed over. An unknown mark
 * unranks its solve. */
#pragma once

#include "records/changes.h"
#include "records/tsv.h"

extern const TsvFormat records_format;

/* Lines that are neither a solve nor a change. They stay in the file, and are passed over. */
typedef struct {
    size_t count, first_line;
} Damage;

/* `salt` tells apart solves that have the same fingerprint. */
RecordId record_id(uint64_t fingerprint, uint64_t salt);

/* The id of a solve that was made here, which its exact date sets apart. */
RecordId record_own_id(const Record *record);

void record_line_add(Text *lines, const Record *record);
void change_line_add(Text *lines, const Record *record, ChangeKind kind);

/* Appends the edit's line, and waits for the disk. */
bool record_edit_write(const Store *store, const RecordEdit *edit, Error *error);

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
bool record_scan_close(RecordScan *scan, Error *error);
