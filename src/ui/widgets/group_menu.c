#include "ui/widgets/group_menu.h"

#include "records/groups.h"

/* In the menus of groups, an item's value is the index of its view, or this. */
enum { NEW_GROUP = -1 };

typedef bool GroupTest(const SolveList *list, const RecordView *view);

/* Whether any view passes the test. */
static bool any_view(const SolveList *list, GroupTest *test)
{
    for (size_t i = 0; i < list->records->view_count; i++) {
        if (test(list, &list->records->views[i]))
            return true;
    }
    return false;
}

static bool can_receive(const SolveList *list, const RecordView *view)
{
    return view != list->view && record_view_is_group(view) && view->series.source != SOURCE_GAME &&
           series_same_event(&view->series, &list->view->series);
}

static bool can_be_restored(const SolveList *list, const RecordView *view)
{
    (void)list;
    return !view->together && record_view_facts(view)->deleted;
}

static void offer_groups(const SolveList *list, const char *title, GroupTest *test, Handler *choose)
{
    app_open_menu(list->app, title, 0, choose);
    for (size_t i = 0; i < list->records->view_count; i++) {
        const RecordView *view = &list->records->views[i];
        if (!test(list, view))
            continue;
        const SeriesFacts *facts = record_view_facts(view);
        size_t solves = test == can_be_restored ? facts->deleted_solves : facts->solves;
        app_add_item(list->app, (int)i, 0, "%s\t%s, %zu solve%s", series_group_name(&view->series),
                     series_event_title(&view->series), solves, plural((int64_t)solves));
    }
}

static void edit_or_tell(SolveList *list, GroupEdit edit)
{
    Error error;
    if (!solve_list_edit_group(list, edit, &error))
        app_say(list->app, PEN_WARNING, "Nothing was changed: %s.", error.message);
}

static bool accept_new(void *self, const char *name, Error *error)
{
    SolveList *list = self;
    Series group = list->view ? list->view->series : (Series){.puzzle = list->app->puzzle->kind};
    group.source = SOURCE_REAL;
    group.group = name;
    return solve_list_edit_group(list, (GroupEdit){GROUP_NEW, .group = group}, error);
}

void group_menu_ask_new(void *self, int unused)
{
    (void)unused;
    app_prompt(((SolveList *)self)->app, "Name of the new group", "", accept_new);
}

static bool accept_rename(void *self, const char *name, Error *error)
{
    SolveList *list = self;
    return solve_list_edit_group(
        list, (GroupEdit){GROUP_RENAME, list->view->series, .target = name}, error);
}

static void merge_into(void *self, int item)
{
    SolveList *list = self;
    const char *name = series_group_name(&list->records->views[item].series);
    edit_or_tell(list, (GroupEdit){GROUP_MERGE, list->view->series, .target = name});
}

static bool accept_move(void *self, const char *name, Error *error)
{
    SolveList *list = self;
    Record record;
    if (!solve_list_fetch(list, list->row, &record))
        return FAIL(error, "there is no solve to move");
    Text ids = {0};
    solve_ids_add(&ids, record.id);
    GroupEdit edit = {GROUP_MOVE, record.series, name, .solves = text_string(&ids)};
    bool moved = solve_list_edit_group(list, edit, error);
    text_free(&ids);
    record_free(&record);
    return moved;
}

static void move_to(void *self, int item)
{
    SolveList *list = self;
    Error error;
    if (item == NEW_GROUP)
        app_prompt(list->app, "Name of the new group", "", accept_move);
    else if (!accept_move(list, series_group_name(&list->records->views[item].series), &error))
        app_say(list->app, PEN_WARNING, "Nothing was changed: %s.", error.message);
}

static void restore(void *self, int item)
{
    SolveList *list = self;
    edit_or_tell(list, (GroupEdit){GROUP_RESTORE, .group = list->records->views[item].series});
}

static const GroupEdit *latest_change(const SolveList *list)
{
    return group_history_undoable(&list->records->list.changes.groups, NULL);
}

static void choose_action(void *self, int action)
{
    SolveList *list = self;
    if (action == GROUP_NEW) {
        group_menu_ask_new(list, 0);
    } else if (action == GROUP_RENAME) {
        app_prompt(list->app, "New name", list->view->series.group, accept_rename);
    } else if (action == GROUP_MERGE) {
        offer_groups(list, "Merge this group into", can_receive, merge_into);
    } else if (action == GROUP_MOVE) {
        offer_groups(list, "Move the solve to", can_receive, move_to);
        app_add_item(list->app, NEW_GROUP, 0, "A new group");
    } else if (action == GROUP_DELETE) {
        edit_or_tell(list, (GroupEdit){GROUP_DELETE, .group = list->view->series});
    } else if (action == GROUP_RESTORE) {
        offer_groups(list, "Restore", can_be_restored, restore);
    } else {
        solve_list_take_back(list, latest_change(list));
    }
}

void group_menu_open(void *self, int unused)
{
    (void)unused;
    const SolveList *list = self;
    App *app = list->app;
    bool group = list->view && record_view_is_group(list->view);
    bool movable = list->view && (list->view->together || list->view->series.source != SOURCE_GAME);
    app_open_menu(app, "Change groups", GROUP_NEW, choose_action);
    app_add_item(app, GROUP_NEW, 'n', "Make a new group");
    if (group && movable)
        app_add_item(app, GROUP_RENAME, 'r', "Rename this group");
    if (group && movable && any_view(list, can_receive))
        app_add_item(app, GROUP_MERGE, 'm', "Merge this group into another");
    if (movable && solve_list_has_solve(list))
        app_add_item(app, GROUP_MOVE, 's', "Move the selected solve to another");
    if (group)
        app_add_item(app, GROUP_DELETE, 'x', "Delete this group");
    if (any_view(list, can_be_restored))
        app_add_item(app, GROUP_RESTORE, 'b', "Restore a deleted group");
    if (latest_change(list)) {
        Text words = {0};
        group_edit_describe(latest_change(list), &words);
        app_add_item(app, GROUP_UNDO, 'u', "Take back: %s", text_string(&words));
        text_free(&words);
    }
}
