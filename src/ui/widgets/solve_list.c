#include "ui/widgets/solve_list.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/widgets/solve_edits.h"

#include <stdlib.h>

struct SolveLoading {
    SolveList *list; /* Not for the job to touch. */
    RecordQuery query;
    Records *records;
};

static void tell_of_damage(SolveList *list)
{
    Damage damage = list->records->list.damage;
    if (damage.count > list->damage_told)
        app_say(list->app, PEN_WARNING,
                "Passed over %zu damaged line%s of records.tsv, first on line %zu.", damage.count,
                plural((int64_t)damage.count), damage.first_line);
    list->damage_told = damage.count;
}

static void take_records(SolveList *list, Records *records)
{
    bool unchanged = list->left_series.count > 0 && records->list.count == list->left_count;
    int row = unchanged ? list->row : 0;
    list->records = records;
    list->loading = NULL;
    RecordView *view = NULL;
    if (list->left_series.count > 0)
        view = records_view_of(records, list->left_series.items);
    for (size_t i = 0; view && list->left_together && i < records->view_count; i++) {
        if (records->views[i].together && record_view_shows(&records->views[i], &view->series))
            view = &records->views[i];
    }
    solve_list_show(list, view);
    solve_list_select(list, row);
    tell_of_damage(list);
    list->loaded(list, unchanged);
}

static void load(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    SolveLoading *loading = data;
    loading->records = records_load(loading->query);
}

static void finish_loading(void *data, bool cancelled)
{
    (void)cancelled;
    SolveLoading *loading = data;
    if (loading->list->loading == loading)
        take_records(loading->list, loading->records);
    else
        records_free(loading->records);
    solve_query_free(&loading->query);
    free(loading);
}

void solve_list_open(SolveList *list)
{
    list->loading = allocate(1, sizeof *list->loading);
    *list->loading = (SolveLoading){.list = list, .query = solve_query(list->app)};
    app_store(list->app, load, finish_loading, list->loading);
}

void solve_list_need_records(SolveList *list)
{
    if (list->records)
        return;
    RecordQuery query = solve_query(list->app);
    take_records(list, records_load(query));
    solve_query_free(&query);
}

void solve_list_close(SolveList *list)
{
    if (list->records)
        series_table_free(&list->left_series);
    if (list->records && list->view) {
        series_table_index(&list->left_series, &list->view->series);
        list->left_together = list->view->together;
        list->left_count = list->records->list.count;
    }
    records_free(list->records);
    list->records = NULL;
    list->view = NULL;
    list->loading = NULL;
}

void solve_list_free(SolveList *list)
{
    solve_list_close(list);
    series_table_free(&list->left_series);
    free(list->deletions);
}

void solve_list_show(SolveList *list, RecordView *view)
{
    list->view = view;
    list->row = 0;
    list->edition++;
}

size_t solve_list_place(const SolveList *list, int row)
{
    return list->view->count - 1 - (size_t)row;
}

const RecordEntry *solve_list_entry(const SolveList *list, int row)
{
    bool exists = list->view && (size_t)row < list->view->count;
    return exists ? record_view_entry(list->view, solve_list_place(list, row)) : NULL;
}

static bool fetch_index(const SolveList *list, size_t index, Record *record)
{
    Error error;
    bool read = record_list_fetch(&list->records->list, index, record, &error);
    if (!read)
        app_say(list->app, PEN_BAD, "The solve cannot be read: %s.", error.message);
    return read;
}

bool solve_list_fetch(const SolveList *list, int row, Record *record)
{
    return solve_list_entry(list, row) &&
           fetch_index(list, list->view->indices[solve_list_place(list, row)], record);
}

bool solve_list_has_solve(const void *self)
{
    return solve_list_entry(self, ((const SolveList *)self)->row) != NULL;
}

bool solve_list_can_undo(const void *self)
{
    const SolveList *list = self;
    return list->records && list->deletion_count > 0;
}

void solve_list_select(void *self, int row)
{
    SolveList *list = self;
    list->row = clamp_int(row, 0, list->view ? (int)list->view->count - 1 : 0);
}

void solve_list_step(void *self, int rows)
{
    solve_list_select(self, ((const SolveList *)self)->row + rows);
}

/* Shows the edit, and selects its solve where that is on show. */
static void show_edit(SolveList *list, RecordEdit edit)
{
    size_t index = records_edit(list->records, &edit);
    list->edition += edit.kind != CHANGE_COMMENT;
    const RecordView *view = list->view;
    size_t place = view ? record_view_place(view, index) : 0;
    bool shown = view && place < view->count && view->indices[place] == index;
    solve_list_select(list, shown ? (int)(view->count - 1 - place) : list->row);
}

RecordId solve_list_add(SolveList *list, Record record)
{
    /* An imported group may have no name, and goes on under the one that it is shown with. */
    record.series = list->view->series;
    if (record.series.source == SOURCE_IMPORTED)
        record.series.group = series_group_name(&record.series);
    record.series.source = SOURCE_REAL;
    keep_solve(list->app, &record);
    show_edit(list, (RecordEdit){record, CHANGE_NEW_SOLVE});
    return record.id;
}

/* Releases the record. */
static void change(SolveList *list, Record *record, ChangeKind kind)
{
    keep_change(list->app, record, kind);
    show_edit(list, (RecordEdit){*record, kind});
    record_free(record);
}

void solve_list_toggle_penalty(void *self, int penalty)
{
    SolveList *list = self;
    Record record;
    if (!solve_list_fetch(list, list->row, &record))
        return;
    record.penalty = penalty == PENALTY_NONE ? PENALTY_NONE : record.penalty ^ (Penalty)penalty;
    Figures before = list->view->figures;
    change(list, &record, CHANGE_PENALTY);

    Figures after = list->view->figures;
    for (Statistic i = 0; i < STATISTIC_COUNT; i++)
        after.new_best[i] = after.best[i] < before.best[i] && after.best[i] != RESULT_DNF;
    Text news = {0};
    figures_announce(&after, &news);
    if (news.length > 0)
        app_say(list->app, PEN_GOOD, "%s.", text_string(&news));
    text_free(&news);
}

static bool accept_comment(void *self, const char *text, Error *error)
{
    SolveList *list = self;
    Record record;
    if (!solve_list_fetch(list, list->row, &record))
        return FAIL(error, "there is no solve to comment on");
    record.comment = text;
    change(list, &record, CHANGE_COMMENT);
    return true;
}

void solve_list_ask_comment(void *self, int unused)
{
    (void)unused;
    const SolveList *list = self;
    Record record;
    if (!solve_list_fetch(list, list->row, &record))
        return;
    app_prompt(list->app, "Comment", record.comment, accept_comment);
    record_free(&record);
}

void solve_list_delete(void *self, int unused)
{
    (void)unused;
    SolveList *list = self;
    Record record;
    if (!solve_list_fetch(list, list->row, &record))
        return;
    list->deletions = reserve(list->deletions, &list->deletion_capacity, list->deletion_count + 1,
                              sizeof(Deletion));
    list->deletions[list->deletion_count++] = (Deletion){record.id, record.number - 1};
    app_say(list->app, PEN_TEXT, "Deleted %s. %s brings it back.", record_result_name(&record).text,
            app_key(list->app, "undo").text);
    record.deleted = true;
    change(list, &record, CHANGE_DELETED);
}

/* Another running program may have written solves before this one, which moves it down the list. */
void solve_list_undo(void *self, int unused)
{
    (void)unused;
    SolveList *list = self;
    Deletion last = list->deletions[--list->deletion_count];
    for (size_t i = last.index; i < list->records->list.count; i++) {
        Record record;
        if (!list->records->list.entries[i].deleted || !fetch_index(list, i, &record))
            continue;
        if (record.id == last.id) {
            app_say(list->app, PEN_TEXT, "Brought back %s.", record_result_name(&record).text);
            record.deleted = false;
            change(list, &record, CHANGE_DELETED);
            return;
        }
        record_free(&record);
    }
}
