#include "ui/widgets/group_menu.h"

#include "base/memory.h"
#include "base/number.h"
#include "records/groups.h"

#include <stdlib.h>
#include <string.h>

void label_end(SolveList *list)
{
    text_add_bytes(&list->labels, "", 1);
}

void labels_offer(SolveList *list, const char *title, int current, Handler *choose)
{
    MenuItem *items = NULL;
    size_t count = 0, capacity = 0;
    for (char *label = list->labels.bytes, *next; label < list->labels.bytes + list->labels.length;
         label = next) {
        next = label + strlen(label) + 1;
        char *detail = strrchr(label, '\t');
        if (detail)
            *detail++ = '\0';
        items = reserve(items, &capacity, count + 1, sizeof *items);
        items[count++] = (MenuItem){.name = label, .detail = detail};
    }
    /* In a longer menu, the first digit of 12 would choose 1. */
    for (size_t i = 0; i < count && count <= 10; i++)
        if (is_digit(items[i].name[0]) && items[i].name[1] == ' ')
            items[i].key = (unsigned char)items[i].name[0];
    app_menu(list->app, title, items, (int)count, current, choose);
    free(items);
}

typedef bool GroupTest(const SolveList *list, const RecordView *view);

/* The nth view that passes the test, from 0, or NULL. */
static const RecordView *nth_view(const SolveList *list, GroupTest *test, int nth)
{
    for (size_t i = 0; i < list->records->view_count; i++) {
        if (test(list, &list->records->views[i]) && nth-- == 0)
            return &list->records->views[i];
    }
    return NULL;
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

static void add_labels(SolveList *list, GroupTest *test)
{
    for (size_t i = 0; i < list->records->view_count; i++) {
        const RecordView *view = &list->records->views[i];
        if (!test(list, view))
            continue;
        const SeriesFacts *facts = record_view_facts(view);
        size_t solves = test == can_be_restored ? facts->deleted_solves : facts->solves;
        text_printf(&list->labels, "%s\t%s, %zu solve%s", series_group_name(&view->series),
                    series_event_title(&view->series), solves, plural((int64_t)solves));
        label_end(list);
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
    const char *name = series_group_name(&nth_view(list, can_receive, item)->series);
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
    const RecordView *view = nth_view(list, can_receive, item);
    Error error;
    if (!view)
        app_prompt(list->app, "Name of the new group", "", accept_move);
    else if (!accept_move(list, series_group_name(&view->series), &error))
        app_say(list->app, PEN_WARNING, "Nothing was changed: %s.", error.message);
}

static void restore(void *self, int item)
{
    edit_or_tell(
        self, (GroupEdit){GROUP_RESTORE, .group = nth_view(self, can_be_restored, item)->series});
}

static const GroupEdit *latest_change(const SolveList *list)
{
    return group_history_undoable(&list->records->list.changes.groups, NULL);
}

static bool is_possible(const SolveList *list, GroupAction action)
{
    bool group = list->view && record_view_is_group(list->view);
    bool movable = list->view && (list->view->together || list->view->series.source != SOURCE_GAME);
    const bool possible[GROUP_ACTION_COUNT] = {
        [GROUP_NEW] = true,
        [GROUP_RENAME] = group && movable,
        [GROUP_MERGE] = group && movable && nth_view(list, can_receive, 0),
        [GROUP_MOVE] = movable && solve_list_has_solve(list),
        [GROUP_DELETE] = group,
        [GROUP_RESTORE] = nth_view(list, can_be_restored, 0) != NULL,
        [GROUP_UNDO] = latest_change(list) != NULL};
    return possible[action];
}

static void choose_action(void *self, int item)
{
    SolveList *list = self;
    GroupAction action = GROUP_NEW;
    while (!is_possible(list, action) || item-- > 0)
        action++;
    text_clear(&list->labels);
    if (action == GROUP_NEW) {
        group_menu_ask_new(list, 0);
    } else if (action == GROUP_RENAME) {
        app_prompt(list->app, "New name", list->view->series.group, accept_rename);
    } else if (action == GROUP_MERGE) {
        add_labels(list, can_receive);
        labels_offer(list, "Merge this group into", 0, merge_into);
    } else if (action == GROUP_MOVE) {
        add_labels(list, can_receive);
        text_add(&list->labels, "A new group");
        label_end(list);
        labels_offer(list, "Move the solve to", 0, move_to);
    } else if (action == GROUP_DELETE) {
        edit_or_tell(list, (GroupEdit){GROUP_DELETE, .group = list->view->series});
    } else if (action == GROUP_RESTORE) {
        add_labels(list, can_be_restored);
        labels_offer(list, "Restore", 0, restore);
    } else {
        solve_list_take_back(list, latest_change(list));
    }
}

void group_menu_open(void *self, int unused)
{
    (void)unused;
    SolveList *list = self;
    text_clear(&list->labels);
    if (latest_change(list)) {
        text_add(&list->labels, "Take back: ");
        group_edit_describe(latest_change(list), &list->labels);
    }
    const MenuItem all[GROUP_ACTION_COUNT] = {
        [GROUP_NEW] = {"Make a new group", NULL, 'n'},
        [GROUP_RENAME] = {"Rename this group", NULL, 'r'},
        [GROUP_MERGE] = {"Merge this group into another", NULL, 'm'},
        [GROUP_MOVE] = {"Move the selected solve to another", NULL, 's'},
        [GROUP_DELETE] = {"Delete this group", NULL, 'x'},
        [GROUP_RESTORE] = {"Restore a deleted group", NULL, 'b'},
        [GROUP_UNDO] = {text_string(&list->labels), NULL, 'u'}};
    MenuItem items[GROUP_ACTION_COUNT];
    int count = 0;
    for (GroupAction action = 0; action < GROUP_ACTION_COUNT; action++) {
        if (is_possible(list, action))
            items[count++] = all[action];
    }
    app_menu(list->app, "Change groups", items, count, 0, choose_action);
}
