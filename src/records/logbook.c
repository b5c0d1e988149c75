#include "records/logbook.h"

#include "base/number.h"
#include "records/record_file.h"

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

/* Lists the puzzle's groups, and opens the one in which it was last timed here. */
static bool find_groups(Logbook *book, const Store *store, PuzzleKind puzzle, Error *error)
{
    series_table_free(&book->groups);
    book->group = series_table_index(&book->groups, &(Series){puzzle, SOURCE_REAL, "", ""});
    RecordScan scan = record_scan_open(store);
    while (record_scan_next(&scan)) {
        Series series = scan.record.series;
        if (series.puzzle != puzzle || series.source == SOURCE_GAME || scan.record.deleted)
            continue;
        bool timed_here = series.source == SOURCE_REAL;
        series.group = timed_here ? series.group : series_group_name(&series);
        series.source = SOURCE_REAL;
        size_t group = series_table_index(&book->groups, &series);
        book->group = timed_here ? group : book->group;
    }
    return record_scan_close(&scan, error);
}

/* The puzzle's ordinary event comes first, should two have the name. */
static Series series_named(const SeriesTable *groups, Series wanted)
{
    for (const Series *each = groups->items; each < groups->items + groups->count; each++) {
        if (strcmp(series_group_name(each), series_group_name(&wanted)) != 0)
            continue;
        if (!*each->event)
            return *each;
        wanted.event = each->event;
    }
    return wanted;
}

static bool open_group(Logbook *book, const Store *store, const Edit *edit, Error *error)
{
    Series wanted = edit->record.series;
    bool read = find_groups(book, store, wanted.puzzle, error);
    if (edit->kind == EDIT_OPEN_NAMED)
        wanted = series_named(&book->groups, wanted);
    if (edit->kind != EDIT_RESUME)
        book->group = series_table_index(&book->groups, &wanted);
    record_free(&book->selected);
    book->standing = (Standing){.figures = figures_empty()};
    book->row = 0;
    return read;
}

/* The selection is dropped first, so that a penalty meant for a solve that could not be kept never
 * lands on the one before it. */
static bool add(Logbook *book, const Store *store, Record record, RecordId *added, Error *error)
{
    record_free(&book->selected);
    book->row = 0;
    record.series = book->groups.items[book->group];

    bool kept = records_add(store, &record, error);
    *added = record.id;
    return kept;
}

/* `*subject` becomes the solve to select afterwards, where the edit has one. */
static bool write_edit(Logbook *book, const Store *store, const Edit *edit, RecordId *subject,
                       Error *error)
{
    if (edit_opens_group(edit))
        return open_group(book, store, edit, error);
    if (edit->kind == EDIT_REREAD)
        return true;
    if (edit->kind == EDIT_ADD)
        return add(book, store, edit->record, subject, error);
    if (edit->kind == EDIT_UNDELETE)
        return undelete(book, store, subject, error);
    if (book->selected.number == 0)
        return FAIL(error, "there is no kept solve to change");
    if (edit->kind == EDIT_DELETE)
        return delete_selected(book, store, error);
    *subject = book->selected.id;
    if (edit->kind == EDIT_PENALTY)
        return records_set_penalty(store, *subject, edit->record.penalty, error);
    return records_set_comment(store, *subject, edit->record.comment, error);
}

static bool select_row(Logbook *book, const Store *store, int row, Error *error)
{
    const Standing *standing = &book->standing;
    record_free(&book->selected);
    book->row = clamp_int(row, 0, standing->recent_count - 1);
    return standing->recent_count == 0 ||
           records_fetch_by_id(store, standing->recent[book->row].id, &book->selected, error);
}

/* A clock that was set back dates a solve before the recent ones. It is put above them all the
 * same, so that a penalty meant for it lands on no other. */
static bool select_solve(Logbook *book, const Store *store, RecordId id, Error *error)
{
    Standing *standing = &book->standing;
    for (int row = 0; row < standing->recent_count; row++) {
        if (standing->recent[row].id == id)
            return select_row(book, store, row, error);
    }
    record_free(&book->selected);
    book->row = 0;
    if (!records_fetch_by_id(store, id, &book->selected, error))
        return false;
    if (!series_equal(&book->selected.series, &book->groups.items[book->group]))
        return select_row(book, store, 0, error);
    memmove(standing->recent + 1, standing->recent, (RECENT_SOLVES - 1) * sizeof(RecentSolve));
    standing->recent[0] = (RecentSolve){id, book->selected.time, book->selected.penalty};
    return true;
}

bool logbook_edit(Logbook *book, const Store *store, const Edit *edit, Error *error)
{
    if (edit->kind == EDIT_SELECT)
        return select_row(book, store, edit->row, error);
    RecordId subject = 0;
    if (!write_edit(book, store, edit, &subject, error))
        return false;
    if (!records_standing(store, &book->groups.items[book->group], &book->standing, error)) {
        record_free(&book->selected);
        return false;
    }
    return subject ? select_solve(book, store, subject, error)
                   : select_row(book, store, book->row, error);
}

Logbook logbook_copy(const Logbook *book)
{
    Logbook copy = *book;
    copy.selected = record_copy(&book->selected);
    copy.groups = series_table_copy(&book->groups);
    return copy;
}

void logbook_free(Logbook *book)
{
    record_free(&book->selected);
    series_table_free(&book->groups);
}
