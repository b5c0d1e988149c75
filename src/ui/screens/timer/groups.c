/* The choice of the group that the timer adds to. A group belongs to one event. */
#include "records/groups.h"
#include "base/memory.h"
#include "base/number.h"
#include "records/multi_blind.h"
#include "ui/screens/timer/timer.h"
#include "ui/widgets/group_menu.h"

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

/* How well a group suits the puzzle on show, from worst to best. */
enum { OF_OTHER_PUZZLE, OF_OTHER_EVENT, OF_ORDINARY_EVENT };

static int closeness(const Timer *timer, const RecordView *view)
{
    if (view->series.puzzle != timer->app->puzzle->kind)
        return OF_OTHER_PUZZLE;
    return *view->series.event ? OF_OTHER_EVENT : OF_ORDINARY_EVENT;
}

static Series group_named(const Timer *timer, const char *name, bool any_puzzle)
{
    const Records *records = timer->solves.records;
    const RecordView *best = NULL;
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        if (!can_be_timed(view) || !record_view_is_group(view) ||
            (!any_puzzle && closeness(timer, view) == OF_OTHER_PUZZLE) ||
            strcmp(series_group_name(&view->series), name) != 0)
            continue;
        int gain = best ? closeness(timer, view) - closeness(timer, best) : 1;
        if (gain > 0 || (gain == 0 && records_view_is_later(view, best)))
            best = view;
    }
    if (best)
        return best->series;
    Series group = group_of_puzzle(timer, name);
    if (any_puzzle)
        group_take_event_from_name(&group);
    return group;
}

/* Of the event, or with `any_event` of any event of its puzzle. */
static Series group_last_timed(const Timer *timer, Series event, bool any_event)
{
    const RecordList *list = &timer->solves.records->list;
    bool *suits = allocate(list->series.count, sizeof *suits);
    for (size_t i = 0; i < list->series.count; i++)
        suits[i] = any_event ? list->series.items[i].puzzle == event.puzzle
                             : series_same_event(&list->series.items[i], &event);
    size_t i = list->count;
    while (i > 0 && !(list->entries[i - 1].timed_here && !list->entries[i - 1].deleted &&
                      suits[list->entries[i - 1].series]))
        i--;
    free(suits);
    return i > 0 ? list->series.items[list->entries[i - 1].series] : event;
}

/* A group goes on with as many phases and cubes as its latest solve had. */
static void follow_latest_solve(Timer *timer)
{
    enum { MOST_PASSED_OVER = 10 };
    const SolveList *solves = &timer->solves;
    /* A solve that was given up may lack some of its splits. */
    int row = 0;
    while (row < MOST_PASSED_OVER && solve_list_entry(solves, row + 1) &&
           solve_list_entry(solves, row)->penalty & PENALTY_DNF && timer->rules.unit != UNIT_POINTS)
        row++;
    Record record;
    if (!solve_list_fetch(solves, row, &record))
        return;
    if (!timer->request.phases)
        timer->dial.watch.phases = min_int(record_phases(&record).count, MOST_TIMED_PHASES);
    if (!timer->request.cubes && timer->rules.unit == UNIT_POINTS)
        timer_set_cubes(timer,
                        clamp_int(scramble_list_count(record.scramble), FEWEST_CUBES, MOST_CUBES));
    record_free(&record);
}

static void open_group(Timer *timer, Series series)
{
    solve_list_show(&timer->solves, records_view_of(timer->solves.records, &series));
    timer->fresh_id = 0;
    timer_set_event(timer, &timer->solves.view->series);
    follow_latest_solve(timer);
}

void timer_choose_first_group(Timer *timer)
{
    TimerRequest *request = &timer->request;
    const RecordView *view = timer->solves.view;
    Series named = timer->event;
    named.group = request->group;
    if (request->event)
        open_group(timer, request->group ? named : group_last_timed(timer, timer->event, false));
    else if (request->group)
        open_group(timer, group_named(timer, request->group, !request->puzzle_given));
    else if (timer->resumes || !view || view->series.source == SOURCE_GAME)
        open_group(timer, group_last_timed(timer, group_of_puzzle(timer, ""), true));
    else
        timer_set_event(timer, &view->series);
    free((char *)request->group);
    request->group = request->event = NULL;
    timer->resumes = false;
}

/* In the menu, an item's value is the index of its view, or one of these. */
enum { NEW_GROUP = -1, NO_GROUP = -2, CHANGE_GROUPS = -3 };

static bool is_offered(const Timer *timer, const RecordView *view)
{
    return can_be_timed(view) && (record_view_is_group(view) || view == timer->solves.view) &&
           (view->series.puzzle == timer->app->puzzle->kind ||
            view->series.puzzle == PUZZLE_OTHER) &&
           !series_equal(&view->series, &timer->event);
}

bool timer_has_other_groups(const Timer *timer)
{
    const Records *records = timer->solves.records;
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        if (can_be_timed(view) && view->count > 0 && closeness(timer, view) != OF_OTHER_PUZZLE &&
            (!*timer->event.event || series_same_event(&view->series, &timer->event)))
            return true;
    }
    return false;
}

static void choose_item(void *self, int item)
{
    Timer *timer = self;
    if (item == NEW_GROUP)
        group_menu_ask_new(timer, 0);
    else if (item == CHANGE_GROUPS)
        group_menu_open(timer, 0);
    else
        open_group(timer,
                   item == NO_GROUP ? timer->event : timer->solves.records->views[item].series);
}

void timer_offer_groups(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    const Records *records = timer->solves.records;
    const RecordView *shown = timer->solves.view;
    app_open_menu(timer->app, "Time solves in",
                  is_offered(timer, shown) ? (int)(shown - records->views) : NO_GROUP, choose_item);
    app_add_item(timer->app, NEW_GROUP, 'n', "A new group");
    app_add_item(timer->app, NO_GROUP, 0, "No group");
    for (size_t i = 0; i < records->view_count; i++) {
        const Series *series = &records->views[i].series;
        if (is_offered(timer, &records->views[i]))
            app_add_item(timer->app, (int)i, 0, "%s\t%s", series_group_name(series),
                         *series->event || *timer->event.event ? series_event_title(series) : "");
    }
    app_add_item(timer->app, CHANGE_GROUPS, 'c', "Change groups…");
}

void timer_open_event(Timer *timer, const char *id)
{
    Series event = {.source = SOURCE_REAL, .group = ""};
    series_set_event(&event, id);
    open_group(timer, group_last_timed(timer, event, false));
}
