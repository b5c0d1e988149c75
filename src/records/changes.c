#include "records/changes.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

struct Change {
    RecordId id;
    uint64_t position;
    ChangeKind kind; /* CHANGE_GROUP where the solve was moved. */
    Penalty penalty;
    bool deleted;
    char *words; /* The comment or the score. */
    size_t move; /* Its index in the history of groups. */
};

RecordEdit record_edit_copy(const RecordEdit *edit)
{
    return (RecordEdit){record_copy(&edit->record), edit->kind, group_edit_copy(&edit->group)};
}

void record_edit_free(RecordEdit *edit)
{
    record_free(&edit->record);
    group_edit_free(&edit->group);
}

void solve_ids_add(Text *solves, RecordId id)
{
    text_printf(solves, "%s%016" PRIx64, solves->length > 0 ? " " : "", id);
}

static void push(Changes *changes, Change change)
{
    changes->items = reserve(changes->items, &changes->capacity, changes->count + 1, sizeof change);
    changes->items[changes->count++] = change;
}

static void add_group_edit(Changes *changes, const GroupEdit *edit, uint64_t position)
{
    if (!group_history_add(&changes->groups, edit, position) || edit->action != GROUP_MOVE)
        return;
    char *end;
    for (const char *next = edit->solves;; next = end) {
        RecordId id = strtoull(next, &end, 16);
        if (end == next)
            return;
        push(changes, (Change){id, position, CHANGE_GROUP, .move = changes->groups.count - 1});
    }
}

void changes_add(Changes *changes, const RecordEdit *edit, uint64_t position)
{
    const Record *record = &edit->record;
    const char *words = edit->kind == CHANGE_COMMENT ? record->comment
                        : edit->kind == CHANGE_SCORE ? record->score
                                                     : NULL;
    if (edit->kind == CHANGE_GROUP)
        add_group_edit(changes, &edit->group, position);
    else if (edit->kind != CHANGE_NEW_SOLVE)
        push(changes, (Change){record->id, position, edit->kind, record->penalty, record->deleted,
                               .words = words ? copy_string(words) : NULL});
}

static int compare_changes(const void *left, const void *right)
{
    const Change *a = left, *b = right;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return (a->position > b->position) - (a->position < b->position);
}

void changes_sort(Changes *changes)
{
    /* One more, as after a key, is put in its place without sorting the rest again. */
    if (changes->count == changes->sorted + 1) {
        Change *place = &changes->items[changes->sorted], added = *place;
        for (; place > changes->items && place[-1].id > added.id; place--)
            *place = place[-1];
        *place = added;
    } else if (changes->count > changes->sorted) {
        qsort(changes->items, changes->count, sizeof(Change), compare_changes);
    }
    changes->sorted = changes->count;
}

void changes_free(Changes *changes)
{
    for (size_t i = 0; i < changes->count; i++)
        free(changes->items[i].words);
    free(changes->items);
    group_history_free(&changes->groups);
    *changes = (Changes){0};
}

static size_t first_change_of(const Changes *changes, RecordId id)
{
    size_t first = 0;
    for (size_t end = changes->count; first < end;) {
        size_t middle = (first + end) / 2;
        if (changes->items[middle].id < id)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

void changes_apply(const Changes *changes, Record *record, uint64_t position)
{
    uint64_t restored_at = 0;
    for (size_t i = first_change_of(changes, record->id);
         i < changes->count && changes->items[i].id == record->id; i++) {
        const Change *change = &changes->items[i];
        if (change->kind == CHANGE_PENALTY) {
            record->penalty = change->penalty;
        } else if (change->kind == CHANGE_COMMENT) {
            record->comment = change->words;
        } else if (change->kind == CHANGE_SCORE) {
            record->score = change->words;
        } else if (change->kind == CHANGE_DELETED) {
            record->deleted = change->deleted;
            restored_at = change->position;
        } else if (changes->groups.changes[change->move].in_force) {
            record->series.group = changes->groups.changes[change->move].edit.target;
            position = change->position;
        }
    }
    record->deleted_with_group =
        changes->groups.count > 0 &&
        group_history_follow(&changes->groups, &record->series, position, restored_at) &&
        !record->deleted;
    record->deleted |= record->deleted_with_group;
}
