/* The choice of the group that the timer adds to. */
#include "base/memory.h"
#include "ui/screens/timer/timer.h"

#include <stdlib.h>

static void open_group(Timer *timer, EditKind kind, Series series)
{
    series.puzzle = timer->puzzle->kind;
    timer_edit(timer, (Edit){kind, .record.series = series});
    record_free(&timer->shown.selected);
    timer->shown.standing = (Standing){.figures = figures_empty()};
    timer->row = 0;
    timer->just_solved = timer->unkept = false;
}

void timer_open_named(Timer *timer, const char *name)
{
    open_group(timer, name ? EDIT_OPEN_NAMED : EDIT_RESUME,
               (Series){.source = SOURCE_REAL, .group = name});
}

static bool accept_name(void *self, const char *text, Error *error)
{
    (void)error;
    timer_open_named(self, text);
    return true;
}

static void choose_group(void *self, int item)
{
    Timer *timer = self;
    if (item == 0)
        app_prompt(timer->app, "Name of the group", "", accept_name);
    else
        open_group(timer, EDIT_OPEN, timer->offered.items[item - 1]);
}

void timer_offer_groups(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    series_table_free(&timer->offered);
    timer->offered = series_table_copy(&timer->shown.groups);
    size_t count = timer->offered.count;
    MenuItem *items = allocate(count + 1, sizeof *items);
    items[0] = (MenuItem){.name = "A new group", .key = 'n'};
    for (size_t i = 0; i < count; i++) {
        const Series *series = &timer->offered.items[i];
        items[i + 1] = (MenuItem){.name = *series->group ? series->group : "No group",
                                  .detail = *series->event ? series->event : NULL};
    }
    app_menu(timer->app, "Time solves in", items, (int)count + 1, (int)timer->shown.group + 1,
             choose_group);
    free(items);
}
