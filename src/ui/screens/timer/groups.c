/* The choice of the group that the timer adds to. A group belongs to one event. */
#include "base/memory.h"
#include "ui/screens/timer/timer.h"

#include <stdlib.h>
#include <string.h>

static bool can_be_timed(const RecordView *view)
{
    return !view->together && view->series.source != SOURCE_GAME;
}

static Series group_of_puzzle(const Timer *timer, const char *name)
{
    return (Series){timer->app->puzzle->kind, SOURCE_REAL, "", name};
}

/* How well a group with the right name suits the puzzle on show: its ordinary event is best. */
static int closeness(const Timer *timer, const RecordView *view)
{
    return view->series.puzzle != timer->app->puzzle->kind ? 0 : *view->series.event ? 1 : 2;
}

static Series group_named(const Timer *timer, const char *name, bool any_puzzle)
{
    const Records *records = timer->solves.records;
    const RecordView *best = NULL;
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        if (!can_be_timed(view) || view->count == 0 || closeness(timer, view) < !any_puzzle ||
            strcmp(series_group_name(&view->series), name) != 0)
            continue;
        int gain = best ? closeness(timer, view) - closeness(timer, best) : 1;
        if (gain > 0 || (gain == 0 && records_view_is_later(view, best)))
            best = view;
    }
    return best ? best->series : group_of_puzzle(timer, name);
}

static Series group_last_timed(const Timer *timer)
{
    const RecordList *list = &timer->solves.records->list;
    for (size_t i = list->count; i-- > 0;) {
        const RecordEntry *entry = &list->entries[i];
        if (entry->timed_here && !entry->deleted &&
            list->series.items[entry->series].puzzle == timer->app->puzzle->kind)
            return list->series.items[entry->series];
    }
    return group_of_puzzle(timer, "");
}

static void open_group(Timer *timer, Series series)
{
    solve_list_show(&timer->solves, records_view_of(timer->solves.records, &series));
    timer->unscrambled = !series_can_be_scrambled(&series);
    timer->fresh_id = 0;
    if (series.puzzle != PUZZLE_OTHER)
        app_pick_puzzle(timer->app, series.puzzle);
}

void timer_choose_first_group(Timer *timer)
{
    if (timer->wanted_group)
        open_group(timer, group_named(timer, timer->wanted_group, timer->wants_any_puzzle));
    else if (timer->resumes || !timer->solves.view)
        open_group(timer, group_last_timed(timer));
    free(timer->wanted_group);
    timer->wanted_group = NULL;
    timer->resumes = false;
}

static bool accept_name(void *self, const char *text, Error *error)
{
    (void)error;
    open_group(self, group_named(self, text, false));
    return true;
}

/* The menu has "A new group", "No group", and then these. */
enum { FIXED_ITEMS = 2 };

static bool is_offered(const Timer *timer, const RecordView *view)
{
    Series none = group_of_puzzle(timer, "");
    return can_be_timed(view) && (view->count > 0 || view == timer->solves.view) &&
           (view->series.puzzle == none.puzzle || view->series.puzzle == PUZZLE_OTHER) &&
           !series_equal(&view->series, &none);
}

bool timer_has_other_groups(const Timer *timer)
{
    const Records *records = timer->solves.records;
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        if (can_be_timed(view) && view->count > 0 && closeness(timer, view) > 0)
            return true;
    }
    return false;
}

static void choose_item(void *self, int item)
{
    Timer *timer = self;
    if (item == 0) {
        app_prompt(timer->app, "Name of the group", "", accept_name);
        return;
    }
    Series series = group_of_puzzle(timer, "");
    for (const RecordView *view = timer->solves.records->views; item >= FIXED_ITEMS; view++) {
        item -= is_offered(timer, view);
        series = view->series;
    }
    open_group(timer, series);
}

void timer_offer_groups(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    const Records *records = timer->solves.records;
    MenuItem *items = allocate(records->view_count + FIXED_ITEMS, sizeof *items);
    items[0] = (MenuItem){.name = "A new group", .key = 'n'};
    items[1] = (MenuItem){.name = "No group"};
    int count = FIXED_ITEMS, current = 1;
    for (size_t i = 0; i < records->view_count; i++) {
        const Series *series = &records->views[i].series;
        if (!is_offered(timer, &records->views[i]))
            continue;
        current = &records->views[i] == timer->solves.view ? count : current;
        items[count++] = (MenuItem){.name = series_group_name(series),
                                    .detail = *series->event ? series_event_title(series) : NULL};
    }
    app_menu(timer->app, "Time solves in", items, count, current, choose_item);
    free(items);
}
