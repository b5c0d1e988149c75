/* The choice of the group that the records screen shows. */
#include "base/number.h"
#include "ui/screens/records/records_screen.h"
#include "ui/widgets/group_menu.h"

/* In the menus, an item's value is the index of its view, or this. */
enum { CHANGE_GROUPS = -1 };

static bool is_offered(const RecordsScreen *screen, const RecordView *view)
{
    return (view->count > 0 || record_view_is_group(view) || view == screen->solves.view) &&
           (view->series.puzzle == screen->puzzle || view->series.puzzle == PUZZLE_OTHER);
}

/* The next group on offer in that direction, going round; NULL where there is no other. */
static RecordView *next_offered(const RecordsScreen *screen, int way)
{
    const Records *records = screen->solves.records;
    const RecordView *shown = screen->solves.view;
    int count = records ? (int)records->view_count : 0;
    for (int step = 1; step <= count; step++) {
        int index = shown ? (int)(shown - records->views) + step * way : step - 1;
        RecordView *view = &records->views[wrap_int(index, count)];
        if (view != shown && is_offered(screen, view))
            return view;
    }
    return NULL;
}

bool records_has_other_groups(const void *self)
{
    return next_offered(self, 1) != NULL;
}

RecordView *records_latest_group(const RecordsScreen *screen, PuzzleKind puzzle)
{
    const Records *records = screen->solves.records;
    RecordView *latest = NULL;
    for (size_t i = 0; i < records->view_count; i++) {
        RecordView *view = &records->views[i];
        if (view->series.puzzle == puzzle &&
            (records_view_is_later(view, latest) || (!latest && record_view_is_group(view))))
            latest = view;
    }
    return latest;
}

void records_group_label(const RecordView *view, Text *label)
{
    if (*view->series.event)
        text_printf(label, "%s: ", series_event_title(&view->series));
    if (view->together)
        text_add(label, "All groups together");
    else if (*view->series.group || view->series.source == SOURCE_IMPORTED)
        text_add(label, series_group_name(&view->series));
    else
        text_add(label, view->series.source == SOURCE_GAME ? "In the game" : "On a real puzzle");
}

void records_step_group(void *self, int way)
{
    solve_list_show(self, next_offered(self, way));
}

static void choose_group(void *self, int item)
{
    SolveList *solves = self;
    if (item == CHANGE_GROUPS)
        group_menu_open(solves, 0);
    else
        solve_list_show(solves, &solves->records->views[item]);
}

void records_offer_groups(void *self, int unused)
{
    (void)unused;
    const SolveList *solves = self;
    const RecordView *views = solves->records->views;
    app_open_menu(solves->app, "Choose a group", solves->view ? (int)(solves->view - views) : 0,
                  choose_group);
    for (size_t i = 0; i < solves->records->view_count; i++) {
        if (!is_offered(self, &views[i]))
            continue;
        Text label = {0};
        records_group_label(&views[i], &label);
        app_add_item(solves->app, (int)i, 0, "%s\t", text_string(&label));
        text_free(&label);
    }
    app_add_item(solves->app, CHANGE_GROUPS, 0, "Change groups…");
}

/* Whether it is the one that its event opens on: the group that was added to last. */
static bool stands_for_event(const Records *records, const RecordView *view)
{
    if (!record_view_is_group(view))
        return false;
    for (const RecordView *other = records->views; other < records->views + records->view_count;
         other++) {
        if (record_view_is_group(other) && series_same_event(&other->series, &view->series) &&
            (records_view_is_later(other, view) || (other < view && view->count == 0)))
            return false;
    }
    return true;
}

static void choose_event(void *self, int item)
{
    RecordsScreen *screen = self;
    RecordView *view = &screen->solves.records->views[item];
    if (view->series.puzzle != PUZZLE_OTHER)
        app_pick_puzzle(screen->solves.app, screen->puzzle = view->series.puzzle);
    solve_list_show(&screen->solves, view);
}

void records_offer_events(void *self, int unused)
{
    (void)unused;
    const SolveList *solves = self;
    Records *records = solves->records;
    int current = -1;
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        if (stands_for_event(records, view) &&
            (current < 0 ||
             (solves->view && series_same_event(&view->series, &solves->view->series))))
            current = (int)i;
    }
    if (current < 0) {
        app_say(solves->app, PEN_TEXT, "No event has solves yet.");
        return;
    }
    app_open_menu(solves->app, "Choose an event", current, choose_event);
    for (size_t i = 0; i < records->view_count; i++) {
        RecordView *view = &records->views[i];
        if (!stands_for_event(records, view))
            continue;
        size_t all = records_view_together(records, view)->count;
        app_add_item(solves->app, (int)i, 0, "%s\t%zu solve%s", series_event_title(&view->series),
                     all, plural((int64_t)all));
    }
}
