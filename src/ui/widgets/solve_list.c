#include "ui/widgets/solve_list.h"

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

static void add_early_solves(SolveList *list, const RecordList *early)
{
    Record record;
    for (size_t i = 0; i < early->count && record_list_fetch(early, i, &record, &(Error){0}); i++) {
        if (record.series.puzzle != list->view->series.puzzle)
            record.scramble = "";
        solve_list_add(list, record);
        record_free(&record);
    }
}

static void take_records(SolveList *list, Records *records)
{
    Records *early = list->records;
    bool unchanged = list->left_series.group && records->list.count == list->left_count;
    int row = unchanged ? list->row : 0;
    list->records = records;
    list->loading = NULL;
    RecordView *view =
        list->left_series.group ? records_view_of(records, &list->left_series) : NULL;
    if (view && list->left_together)
        view = records_view_together(records, view);
    solve_list_show(list, view);
    solve_list_select(list, row);
    tell_of_damage(list);
    list->loaded(list, unchanged);
    if (early)
        add_early_solves(list, &early->list);
    records_free(early);
}

static void load(void *data)
{
    SolveLoading *loading = data;
    loading->records = records_load(loading->query);
}

static void finish_loading(void *data)
{
    SolveLoading *loading = data;
    if (loading->list->loading == loading)
        take_records(loading->list, loading->records);
    else
        records_free(loading->records);
    solve_query_free(&loading->query);
}

RecordQuery solve_list_query(const SolveList *list)
{
    RecordQuery query = solve_query(list->app);
    query.span = list->span;
    query.milliseconds = list->app->settings.values[SETTING_MILLISECONDS];
    return query;
}

void solve_list_open(SolveList *list)
{
    list->opened_at = list->app->now;
    list->rereading = false;
    SolveLoading loading = {.list = list, .query = solve_list_query(list)};
    list->loading = app_read_store(list->app, load, finish_loading, &loading, sizeof loading);
}

void solve_list_need_records(SolveList *list)
{
    if (!list->loading)
        return;
    RecordQuery query = solve_list_query(list);
    take_records(list, records_load(query));
    solve_query_free(&query);
}

void solve_list_close(SolveList *list)
{
    if (list->records) {
        solve_list_need_records(list); /* Early solves must not be lost. */
        series_free(&list->left_series);
        list->left_count = list->records->list.count;
    }
    if (list->records && list->view) {
        list->left_series = series_copy(&list->view->series);
        list->left_together = list->view->together;
    }
    records_free(list->records);
    list->records = NULL;
    list->view = NULL;
    list->loading = NULL;
    list->awaited_page = NULL;
}

void solve_list_reopen(SolveList *list, const Series *group)
{
    /* The group's strings may be those of the records that are about to go. */
    Series wanted = group ? series_copy(group) : (Series){0};
    solve_list_close(list);
    if (group) {
        series_free(&list->left_series);
        list->left_series = wanted;
        list->left_together = false;
    }
    solve_list_open(list);
    list->rereading = true;
}

void solve_list_free(SolveList *list)
{
    solve_list_close(list);
    series_free(&list->left_series);
    free(list->undoables);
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

bool solve_list_fetch_index(const SolveList *list, size_t index, Record *record)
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
           solve_list_fetch_index(list, list->view->indices[solve_list_place(list, row)], record);
}

static bool is_free(const SolveList *list)
{
    return !list->is_busy || !list->is_busy(list);
}

bool solve_list_has_solve(const void *self)
{
    return is_free(self) && solve_list_entry(self, ((const SolveList *)self)->row);
}

bool solve_list_has_records(const void *self)
{
    const SolveList *list = self;
    return is_free(list) && list->records && !list->loading;
}

bool solve_list_can_score(const void *self)
{
    const SolveList *list = self;
    return solve_list_has_solve(list) &&
           (list->view->figures.unit == UNIT_MOVES || list->view->figures.unit == UNIT_POINTS);
}

bool solve_list_can_undo(const void *self)
{
    const SolveList *list = self;
    return solve_list_has_records(list) && list->undoable_count > 0;
}

void solve_list_select(void *self, int row)
{
    SolveList *list = self;
    list->row = clamp_int(row, 0, list->view ? (int)list->view->count - 1 : 0);
}

void solve_list_step(void *self, int rows)
{
    SolveList *list = self;
    int from = list->row;
    solve_list_select(list, from + rows);
    if (list->row == from)
        app_say(list->app, PEN_TEXT, "This is the %s solve.", rows < 0 ? "latest" : "earliest");
}

bool solve_list_event(void *self, const Event *event)
{
    SolveList *list = self;
    if (event->kind == EVENT_KEY || event->kind == EVENT_PRESS)
        list->awaited_page = NULL;
    if (event->kind == EVENT_WHEEL && solve_list_has_solve(list))
        solve_list_select(list, list->row + event->wheel);
    return event->kind == EVENT_WHEEL;
}
