/* The edits that a player can make in a SolveList, and taking them back. */
#include "base/memory.h"
#include "modes/replay/replay.h"
#include "records/groups.h"
#include "ui/widgets/solve_edits.h"
#include "ui/widgets/solve_list.h"

#include <ctype.h>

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

static void keep(const SolveList *list, const Record *record, ChangeKind kind)
{
    if (!list->loading)
        keep_change(list->app, record, kind);
}

RecordId solve_list_add(SolveList *list, Record record)
{
    /* Only a key typed ahead comes so soon after a change, and the group's solves should stay on
     * show. */
    if (list->rereading)
        solve_list_need_records(list);
    if (!list->records) {
        list->records =
            records_empty(list->app->store, list->app->settings.values[SETTING_MILLISECONDS]);
        solve_list_show(list, records_view_of(list->records, &record.series));
    }
    /* An imported group may have no name, and goes on under the one that it is shown with. */
    record.series = list->view->series;
    if (record.series.source == SOURCE_IMPORTED)
        record.series.group = series_group_name(&record.series);
    record.series.source = SOURCE_REAL;
    record.id = record_own_id(&record);
    keep(list, &record, CHANGE_NEW_SOLVE);
    if (record.deleted)
        keep(list, &record, CHANGE_DELETED);
    show_edit(list, (RecordEdit){record, .kind = CHANGE_NEW_SOLVE});
    return record.id;
}

/* Releases the record. */
static void change(SolveList *list, Record *record, ChangeKind kind)
{
    keep(list, record, kind);
    show_edit(list, (RecordEdit){*record, .kind = kind});
    record_free(record);
}

void solve_list_toggle_penalty(void *self, int penalty)
{
    SolveList *list = self;
    Record record;
    if (!solve_list_fetch(list, list->row, &record))
        return;
    Penalty wanted = penalty == PENALTY_NONE ? PENALTY_NONE : record.penalty ^ (Penalty)penalty;
    bool stays_dnf = (record.penalty & ~wanted & PENALTY_DNF) && record_is_unfinished(&record);
    if (wanted == record.penalty || stays_dnf) {
        app_say(list->app, PEN_TEXT,
                stays_dnf ? "This attempt was never finished, so it stays a DNF."
                          : "This solve has no penalty.");
        record_free(&record);
        return;
    }
    record.penalty = wanted;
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

void solve_list_set_score(SolveList *list, const char *score)
{
    Record record;
    if (!solve_list_fetch(list, list->row, &record))
        return;
    record.score = score;
    change(list, &record, CHANGE_SCORE);
}

static bool accept_score(void *self, const char *text, Error *error)
{
    SolveList *list = self;
    Text score = {0};
    bool valid = score_parse(list->view->figures.unit, text, &score, error);
    if (valid)
        solve_list_set_score(list, text_string(&score));
    text_free(&score);
    return valid;
}

void solve_list_ask_score(void *self, int unused)
{
    (void)unused;
    const SolveList *list = self;
    app_prompt(list->app,
               list->view->figures.unit == UNIT_MOVES ? "Number of moves" : "Cubes solved (4/5)",
               "", accept_score);
}

void solve_list_toggle_milliseconds(void *self, int unused)
{
    (void)unused;
    SolveList *list = self;
    bool on = !list->app->settings.values[SETTING_MILLISECONDS];
    app_set(list->app, SETTING_MILLISECONDS, on);
    app_say(list->app, PEN_TEXT,
            on ? "Times are in milliseconds."
               : "Times are cut to hundredths, as in a competition.");
    solve_list_reopen(list, NULL);
}

static void remember(SolveList *list, Undoable undoable)
{
    list->undoables = reserve(list->undoables, &list->undoable_capacity, list->undoable_count + 1,
                              sizeof undoable);
    list->undoables[list->undoable_count++] = undoable;
}

/* The event's solves that have no group. */
static Series ungrouped(Series series)
{
    return (Series){series.puzzle, SOURCE_REAL, series.event, ""};
}

bool solve_list_edit_group(SolveList *list, GroupEdit edit, Error *error)
{
    if (!group_edit_prepare(list->records, &edit, random_next(&list->app->random), error))
        return false;
    keep_group_edit(list->app, &edit);
    remember(list, (Undoable){edit.id, .of_group = true});
    Text words = {0};
    group_edit_describe(&edit, &words);
    words.bytes[0] = (char)toupper((unsigned char)words.bytes[0]);
    app_say(list->app, PEN_TEXT, "%s. %s takes that back.", text_string(&words),
            app_key(list->app, "undo").text);
    text_free(&words);
    Series result = edit.action == GROUP_DELETE ? ungrouped(edit.group) : edit.group;
    if (edit.action == GROUP_RENAME || edit.action == GROUP_MERGE)
        result.group = edit.target;
    solve_list_reopen(list, edit.action == GROUP_MOVE ? NULL : &result);
    return true;
}

void solve_list_take_back(SolveList *list, const GroupEdit *edit)
{
    keep_group_edit(list->app, &(GroupEdit){GROUP_UNDO, edit->group, .id = edit->id});
    Text words = {0};
    group_edit_describe(edit, &words);
    app_say(list->app, PEN_TEXT, "Taken back: %s.", text_string(&words));
    text_free(&words);
    bool gone = edit->action == GROUP_NEW || edit->action == GROUP_RESTORE;
    Series result = gone ? ungrouped(edit->group) : edit->group;
    solve_list_reopen(list, edit->action == GROUP_MOVE ? NULL : &result);
}

void solve_list_delete(void *self, int unused)
{
    (void)unused;
    SolveList *list = self;
    Record record;
    if (!solve_list_fetch(list, list->row, &record))
        return;
    remember(list, (Undoable){record.id, record.number - 1, false});
    app_say(list->app, PEN_TEXT, "Deleted %s. %s brings it back.",
            record_result_name(&record, list->view->figures.unit).text,
            app_key(list->app, "undo").text);
    record.deleted = true;
    change(list, &record, CHANGE_DELETED);
}

/* Another running program may have written solves before this one, which moves it down the list. */
static void bring_back(SolveList *list, Undoable last)
{
    for (size_t i = last.index; i < list->records->list.count; i++) {
        Record record;
        if (!list->records->list.entries[i].deleted || !solve_list_fetch_index(list, i, &record))
            continue;
        if (record.id == last.id) {
            app_say(
                list->app, PEN_TEXT, "Brought back %s.",
                record_result_name(&record, record_list_unit(&list->records->list, &record)).text);
            record.deleted = false;
            change(list, &record, CHANGE_DELETED);
            return;
        }
        record_free(&record);
    }
}

void solve_list_undo(void *self, int unused)
{
    (void)unused;
    SolveList *list = self;
    Undoable last = list->undoables[--list->undoable_count];
    const GroupEdit *edit = group_history_undoable(&list->records->list.changes.groups, &last.id);
    if (!last.of_group)
        bring_back(list, last);
    else if (edit)
        solve_list_take_back(list, edit);
    else
        app_say(list->app, PEN_TEXT, "That change has been taken back already.");
}
