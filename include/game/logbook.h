/* The timer's view of one series of the records, and the edits that it makes to them. An edit names
 * a solve by its row, so it can be queued behind the one that adds that solve. */
#pragma once

#include "game/records.h"

enum { UNDOABLE_DELETIONS = 64 };

typedef enum {
    EDIT_SELECT,
    EDIT_ADD,
    EDIT_PENALTY,
    EDIT_COMMENT,
    EDIT_DELETE,
    EDIT_UNDELETE
} EditKind;

typedef struct {
    EditKind kind;
    int row; /* The solve to select, 0 being the latest. Other edits are to the selected one. */
    Record record; /* The solve to add; or just the new penalty or comment. */
} Edit;

/* A zeroed Logbook is empty until its first edit. */
typedef struct {
    Standing standing;
    int row;
    Record selected; /* Its number is 0 where there is no solve, or it could not be kept. */
    RecordId deleted[UNDOABLE_DELETIONS];
    int deleted_count;
} Logbook;

/* Makes the edit and reads the series again, which takes time in proportion to the records. */
bool logbook_edit(Logbook *book, const Store *store, const Series *series, const Edit *edit,
                  Error *error);

/* Reads a time as time_parse does, but digits alone as a timer's display without its marks: 1234 is
 * 12.34, and 10233 is 1:02.33. One or two digits are seconds. */
bool typed_time_parse(const char *string, Milliseconds *time, Penalty *penalty, Error *error);

Logbook logbook_copy(const Logbook *book);
void logbook_free(Logbook *book);
