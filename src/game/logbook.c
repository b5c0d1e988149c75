#include "game/logbook.h"

#include "base/number.h"

#include <stdio.h>
#include <string.h>

static bool delete_selected(Logbook *book, const Store *store, Error *error)
{
    if (!records_set_deleted(store, book->selected.id, true, error))
        return false;
    if (book->deleted_count == UNDOABLE_DELETIONS)
        memmove(book->deleted, book->deleted + 1, --book->deleted_count * sizeof *book->deleted);
    book->deleted[book->deleted_count++] = book->selected.id;
    return true;
}

static bool undelete(Logbook *book, const Store *store, RecordId *restored, Error *error)
{
    if (book->deleted_count == 0)
        return FAIL(error, "there is no deletion to undo");
    *restored = book->deleted[book->deleted_count - 1];
    if (!records_set_deleted(store, *restored, false, error))
        return false;
    book->deleted_count--;
    return true;
}

/* The selection is dropped first, so that a penalty meant for a solve that could not be kept never
 * lands on the one before it. */
static bool add(Logbook *book, const Store *store, const Series *series, Record record,
                RecordId *added, Error *error)
{
    record_free(&book->selected);
    book->selected = (Record){0};
    book->row = 0;
    record.series = *series;
    bool kept = records_add(store, &record, error);
    *added = record.id;
    return kept;
}

/* `*subject` becomes the solve to select afterwards, where the edit has one. */
static bool write_edit(Logbook *book, const Store *store, const Series *series, const Edit *edit,
                       RecordId *subject, Error *error)
{
    if (edit->kind == EDIT_SELECT) {
        book->row = edit->row;
        return true;
    }
    if (edit->kind == EDIT_ADD)
        return add(book, store, series, edit->record, subject, error);
    if (edit->kind == EDIT_UNDELETE)
        return undelete(book, store, subject, error);
    if (book->selected.number == 0)
        return FAIL(error, "there is no kept solve to change");
    *subject = book->selected.id;
    if (edit->kind == EDIT_PENALTY)
        return records_set_penalty(store, *subject, edit->record.penalty, error);
    if (edit->kind == EDIT_COMMENT)
        return records_set_comment(store, *subject, edit->record.comment, error);
    return delete_selected(book, store, error);
}

bool logbook_edit(Logbook *book, const Store *store, const Series *series, const Edit *edit,
                  Error *error)
{
    RecordId subject = 0;
    if (!write_edit(book, store, series, edit, &subject, error))
        return false;
    record_free(&book->selected);
    book->selected = (Record){0};
    const Standing *standing = &book->standing;
    if (!records_standing(store, series, &book->standing, error))
        return false;
    for (int row = 0; row < standing->recent_count; row++)
        if (standing->recent[row].id == subject)
            book->row = row;
    book->row = clamp_int(book->row, 0, standing->recent_count - 1);
    return standing->recent_count == 0 ||
           records_fetch(store, standing->recent[book->row].number, &book->selected, error);
}

bool typed_time_parse(const char *string, Milliseconds *time, Penalty *penalty, Error *error)
{
    char marked[sizeof "00:00.00+"];
    int digits = (int)strspn(string, "0123456789");
    const char *rest = string + digits;
    if (digits >= 3 && digits <= 6 && (!*rest || strcmp(rest, "+") == 0)) {
        int minutes = max_int(digits - 4, 0);
        snprintf(marked, sizeof marked, "%.*s%s%.*s.%.3s", minutes, string, minutes ? ":" : "",
                 digits - minutes - 2, string + minutes, rest - 2);
        string = marked;
    }
    if (!time_parse(string, time, penalty, error))
        return false;
    return *time > 0 || *penalty == PENALTY_DNF || FAIL(error, "a solve takes more than no time");
}

Logbook logbook_copy(const Logbook *book)
{
    Logbook copy = *book;
    copy.selected = record_copy(&book->selected);
    return copy;
}

void logbook_free(Logbook *book)
{
    record_free(&book->selected);
}
