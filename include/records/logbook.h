/* The timer's view of one group of the records, and the edits that it makes to them. An edit names
 * a solve by its row, so it can be queued behind the one that adds that solve. */
#pragma once

#include "records/records.h"
#include "records/series_table.h"

enum { UNDOABLE_DELETIONS = 64 };

typedef enum {
    EDIT_RESUME,     /* Opens the group in which the puzzle was last timed. */
    EDIT_OPEN,       /* Opens a series. */
    EDIT_OPEN_NAMED, /* The same, but a group of that name is found in any event of the puzzle. */
    EDIT_SELECT,
    EDIT_REREAD,
    EDIT_ADD,
    EDIT_PENALTY,
    EDIT_COMMENT,
    EDIT_DELETE,
    EDIT_UNDELETE
} EditKind;

typedef struct {
    EditKind kind;
    int row; /* The solve to select, 0 being the latest. Other edits are to the selected one. */
    Record
        record; /* The solve to add; or just the series to open, or the new penalty or comment. */
} Edit;

static inline bool edit_opens_group(const Edit *edit)
{
    return edit->kind <= EDIT_OPEN_NAMED;
}

static inline bool edit_writes(const Edit *edit)
{
    return edit->kind >= EDIT_ADD;
}

/* A zeroed Logbook is empty, and its first edit must open a group. */
typedef struct {
    SeriesTable groups; /* In which the puzzle can be timed, the unnamed one first. */
    size_t group;       /* The open one. */
    Standing standing;
    int row;
    Record selected; /* Its number is 0 where there is no solve, or it could not be kept. */
    RecordId deleted[UNDOABLE_DELETIONS];
    int deleted_count;
} Logbook;

/* Makes the edit and reads the group again, which takes time in proportion to the records. */
bool logbook_edit(Logbook *book, const Store *store, const Edit *edit, Error *error);

Logbook logbook_copy(const Logbook *book);
void logbook_free(Logbook *book);
