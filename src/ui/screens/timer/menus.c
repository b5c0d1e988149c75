/* The timer's menus of events and of phases. */
#include "ui/screens/timer/timer.h"
#include "ui/widgets/group_menu.h"

#include <string.h>

static size_t official_event_count(void)
{
    size_t count = 0;
    while (event_at(count)->class != EVENT_UNOFFICIAL)
        count++;
    return count;
}

/* Offers the events from `first` up to `end`. The menu that starts at 0 also leads to the drills.
 */
static void offer_events(Timer *timer, const char *title, size_t first, size_t end, Handler *choose)
{
    SolveList *solves = &timer->solves;
    size_t current = timer->rules.class == EVENT_UNOFFICIAL && first == 0 ? end : first;
    text_clear(&solves->labels);
    for (size_t i = first; i < end && event_at(i); i++) {
        const PuzzleEvent *event = event_at(i);
        current = strcmp(event->id, timer->rules.id) == 0 ? i : current;
        text_add(&solves->labels, event->title);
        if (event->class != EVENT_UNOFFICIAL)
            text_printf(&solves->labels, "\t%s", round_format_name(event->format));
        label_end(solves);
    }
    if (first == 0) {
        text_add(&solves->labels, "3x3 drills…\tPLL, 2-gen and more");
        label_end(solves);
    }
    labels_offer(solves, title, (int)(current - first), choose);
}

static void choose_drill(void *self, int item)
{
    timer_open_event(self, event_at(official_event_count() + (size_t)item)->id);
}

static void choose_event(void *self, int item)
{
    if ((size_t)item < official_event_count())
        timer_open_event(self, event_at((size_t)item)->id);
    else
        offer_events(self, "Choose a drill", official_event_count(), SIZE_MAX, choose_drill);
}

void timer_offer_events(void *self, int unused)
{
    (void)unused;
    offer_events(self, "Choose an event", 0, official_event_count(), choose_event);
}

static void choose_phases(void *self, int item)
{
    Timer *timer = self;
    timer->dial.watch.phases = item + 1;
    timer->request.phases = 0;
    if (item > 0)
        app_say(timer->app, PEN_TEXT,
                "While the clock runs, any key ends a phase, and the last stops it.");
}

void timer_offer_phases(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    Text *labels = &timer->solves.labels;
    text_clear(labels);
    for (int count = 1; count <= MOST_TIMED_PHASES; count++) {
        text_printf(labels, "%d phase%s\t%s", count, plural(count), count == 1 ? "no splits" : "");
        for (int i = 0; phases_have_names(&timer->rules, count) && i < count; i++)
            text_printf(labels, "%s%s", i > 0 ? ", " : "",
                        phase_name(&timer->event, i, count).text);
        label_end(&timer->solves);
    }
    labels_offer(&timer->solves, "Time a solve in", timer->dial.watch.phases - 1, choose_phases);
}
