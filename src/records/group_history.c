#include "records/group_history.h"

#include "base/memory.h"

#include <stdlib.h>

GroupEdit group_edit_copy(const GroupEdit *edit)
{
    return (GroupEdit){edit->action, series_copy(&edit->group), copy_string(or_empty(edit->target)),
                       copy_string(or_empty(edit->solves)), edit->id};
}

void group_edit_free(GroupEdit *edit)
{
    series_free(&edit->group);
    free((char *)edit->target);
    free((char *)edit->solves);
    *edit = (GroupEdit){0};
}

static GroupChange *append(GroupHistory *history, const GroupEdit *edit, uint64_t position)
{
    GroupChange change = {group_edit_copy(edit), position, .in_force = true, .can_undo = true};
    history->changes =
        reserve(history->changes, &history->capacity, history->count + 1, sizeof change);
    history->changes[history->count] = change;
    return &history->changes[history->count++];
}

/* Solves that were added to a renamed group get its old name too, by the opposite rename. That must
 * leave older solves alone: they may have had the new name once, and get it back from a later undo.
 */
static void take_back(GroupHistory *history, GroupChange *change, uint64_t position)
{
    change->can_undo = change->in_force = false;
    if (change->edit.action != GROUP_RENAME)
        return;
    GroupEdit opposite = change->edit;
    opposite.target = series_group_name(&change->edit.group);
    opposite.group.group = change->edit.target;
    uint64_t renamed_at = change->position;
    GroupChange *added = append(history, &opposite, position);
    added->holds_from = renamed_at;
    added->can_undo = false;
}

bool group_history_add(GroupHistory *history, const GroupEdit *edit, uint64_t position)
{
    size_t same = 0;
    while (same < history->count && history->changes[same].edit.id != edit->id)
        same++;
    bool known = same < history->count;
    if (edit->action == GROUP_UNDO ? !known || !history->changes[same].can_undo : known)
        return false;
    if (known)
        take_back(history, &history->changes[same], position);
    else
        append(history, edit, position);
    return true;
}

void group_history_free(GroupHistory *history)
{
    for (size_t i = 0; i < history->count; i++)
        group_edit_free(&history->changes[i].edit);
    free(history->changes);
    *history = (GroupHistory){0};
}

bool group_history_follow(const GroupHistory *history, Series *series, uint64_t position,
                          uint64_t restored_at)
{
    bool deleted = false;
    for (size_t i = 0; i < history->count; i++) {
        const GroupChange *change = &history->changes[i];
        GroupAction action = change->edit.action;
        if (action == GROUP_NEW || action == GROUP_MOVE || !change->in_force ||
            change->position <= position || position < change->holds_from ||
            !series_equal(&change->edit.group, series))
            continue;
        if (action == GROUP_DELETE || action == GROUP_RESTORE)
            deleted = action == GROUP_DELETE && change->position > restored_at;
        else if (!deleted)
            series->group = change->edit.target;
    }
    return deleted;
}

const GroupEdit *group_history_undoable(const GroupHistory *history, const RecordId *id)
{
    for (size_t i = history->count; i-- > 0;) {
        if (history->changes[i].can_undo && (!id || history->changes[i].edit.id == *id))
            return &history->changes[i].edit;
    }
    return NULL;
}
