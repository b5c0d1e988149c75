/* The changes that have been made to groups. No solve's line is ever rewritten: a change holds for
 * the solves that stand before it in the file, so a solve's group is found by going through the
 * changes after it. That is also why any change can be taken back. */
#pragma once

#include "records/record.h"

typedef enum {
    GROUP_NEW,
    GROUP_RENAME,
    GROUP_MERGE,
    GROUP_MOVE,
    GROUP_DELETE,
    GROUP_RESTORE,
    GROUP_UNDO,
    GROUP_ACTION_COUNT
} GroupAction;

/* NULL is the same as "" in its strings. */
typedef struct {
    GroupAction action;
    Series group;       /* To move solves, only its event matters. */
    const char *target; /* The name of the group that the solves go to, in the same event. */
    const char *solves; /* The ids of those to move, with spaces between. */
    RecordId id;        /* Its own; for GROUP_UNDO, that of the change to take back. */
} GroupEdit;

GroupEdit group_edit_copy(const GroupEdit *edit);
void group_edit_free(GroupEdit *edit);

typedef struct {
    GroupEdit edit;
    uint64_t position;   /* In the file. */
    uint64_t holds_from; /* It leaves the solves before this position alone. */
    bool in_force, can_undo;
} GroupChange;

/* In the order of the file. Zeroed, it is empty. */
typedef struct {
    GroupChange *changes;
    size_t count, capacity;
} GroupHistory;

/* False where it has the change already. */
bool group_history_add(GroupHistory *history, const GroupEdit *edit, uint64_t position);
void group_history_free(GroupHistory *history);

/* Takes a solve's series from a position in the file to the present, and returns whether its group
 * has been deleted. Deletions before `restored_at` do not count. */
bool group_history_follow(const GroupHistory *history, Series *series, uint64_t position,
                          uint64_t restored_at);

/* The change with this id, or for NULL the latest, among those that have not been taken back. */
const GroupEdit *group_history_undoable(const GroupHistory *history, const RecordId *id);
