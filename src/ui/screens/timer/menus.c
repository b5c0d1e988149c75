/* The timer's menus of events and of phases. */
#include "ui/screens/timer/timer.h"

#include <string.h>

/* In the menus of events, an item's value is the event's index, or this. */
enum { DRILLS = -1 };

static int index_of_event(const Timer *timer)
{
    int index = 0;
    while (event_at(index) && strcmp(event_at(index)->id, timer->rules.id) != 0)
        index++;
    return index;
}

static void choose_event(void *self, int index)
{
    Timer *timer = self;
    if (index != DRILLS) {
        timer_open_event(timer, event_at(index)->id);
        return;
    }
    app_open_menu(timer->app, "Choose a drill", index_of_event(timer), choose_event);
    for (int i = 0; event_at(i); i++) {
        if (event_at(i)->class == EVENT_UNOFFICIAL)
            app_add_item(timer->app, i, 0, "%s", event_at(i)->title);
    }
}

void timer_offer_events(void *self, int unused)
{
    (void)unused;
    const Timer *timer = self;
    app_open_menu(timer->app, "Choose an event",
                  timer->rules.class == EVENT_UNOFFICIAL ? DRILLS : index_of_event(timer),
                  choose_event);
    for (int i = 0; event_at(i)->class != EVENT_UNOFFICIAL; i++)
        app_add_item(timer->app, i, (Key)event_at(i)->key, "%s\t%s", event_at(i)->title,
                     round_format_name(event_at(i)->format));
    app_add_item(timer->app, DRILLS, 'd', "3x3 drills…\tPLL, 2-gen and more");
}

static void choose_phases(void *self, int count)
{
    Timer *timer = self;
    timer->dial.watch.phases = count;
    timer->request.phases = 0;
    if (count > 1)
        app_say(timer->app, PEN_TEXT,
                "While the clock runs, any key ends a phase, and the last stops it.");
}

void timer_offer_phases(void *self, int unused)
{
    (void)unused;
    const Timer *timer = self;
    app_open_menu(timer->app, "Time a solve in", timer->dial.watch.phases, choose_phases);
    app_add_item(timer->app, 1, '1', "1 phase\tno splits");
    for (int count = 2; count <= MOST_TIMED_PHASES; count++)
        app_add_item(timer->app, count, count <= 9 ? '0' + count : 0, "%d phases\t%s", count,
                     phase_names_of(&timer->rules, count));
}
