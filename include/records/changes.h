/* What has been changed since solves were kept: their penalties, comments and scores, whether they
 * are deleted, and their groups. */
#pragma once

#include "records/group_history.h"

typedef enum {
    CHANGE_PENALTY,
    CHANGE_COMMENT,
    CHANGE_DELETED,
    CHANGE_SCORE,
    CHANGE_NEW_SOLVE,
    CHANGE_GROUP
} ChangeKind;

/* One line's worth. For a change to a solve, only the record's id and the value of that kind
 * matter; for CHANGE_GROUP, only `group`. */
typedef struct {
    Record record;
    ChangeKind kind;
    GroupEdit group;
} RecordEdit;

RecordEdit record_edit_copy(const RecordEdit *edit);
void record_edit_free(RecordEdit *edit);

typedef struct Change Change;

/* Zeroed, it is empty. */
typedef struct {
    Change *items;
    size_t count, capacity;
    size_t sorted; /* So many are in order of id, and then of position. */
    GroupHistory groups;
} Changes;

/* A position is a line's offset in the file. Edits that are not written yet count on from this. */
#define UNWRITTEN_POSITION (UINT64_C(1) << 36)

/* Changes are added in order of position, and must be sorted before any is applied. */
void changes_add(Changes *changes, const RecordEdit *edit, uint64_t position);
void changes_sort(Changes *changes);

/* Brings a solve that stands at `position` up to date. It then borrows the changes' strings. */
void changes_apply(const Changes *changes, Record *record, uint64_t position);
void changes_free(Changes *changes);

/* Adds a solve's id to the text of a GroupEdit's `solves`. */
void solve_ids_add(Text *solves, RecordId id);
