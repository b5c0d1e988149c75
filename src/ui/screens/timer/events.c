/* What the timer's event decides: its scrambles, its inspection and its time limit. */
#include "base/scan.h"
#include "modes/timer/pasted_scrambles.h"
#include "records/multi_blind.h"
#include "ui/screens/timer/timer.h"

#include <string.h>

static void start_scrambles(Timer *timer)
{
    App *app = timer->app;
    timer->shown_cube = 0;
    scramble_queue_clear(&timer->scrambles, series_can_be_scrambled(&timer->event));
    if (timer->scrambles.draws)
        scrambler_start_event(&timer->scrambles.scrambler, app, timer->puzzle, timer->rules.recipe,
                              timer->rules.unit == UNIT_POINTS ? timer->cubes : 0,
                              timer->request.seeded ? timer->request.seed
                                                    : random_next(&app->random));
}

void timer_set_event(Timer *timer, const Series *event)
{
    if (event->puzzle != PUZZLE_OTHER)
        app_pick_puzzle(timer->app, event->puzzle);
    if (timer->puzzle == timer->app->puzzle && series_same_event(&timer->event, event))
        return;
    Series copy = series_copy(&(Series){event->puzzle, SOURCE_REAL, event->event, ""});
    series_free(&timer->event);
    timer->event = copy;
    timer->rules = series_event(&timer->event);
    timer->puzzle = timer->app->puzzle;
    timer->hour.running = false;
    timer->dial.watch.phases = timer->request.phases;
    start_scrambles(timer);
}

void timer_set_cubes(void *self, int cubes)
{
    Timer *timer = self;
    if (cubes == timer->cubes)
        return;
    timer->cubes = cubes;
    if (timer->rules.unit == UNIT_POINTS)
        start_scrambles(timer);
}

void timer_apply_rules(Timer *timer)
{
    Stopwatch *watch = &timer->dial.watch;
    watch->inspection =
        timer->app->settings.values[SETTING_INSPECTION] && !timer->rules.no_inspection;
    watch->limit = timer->rules.unit == UNIT_POINTS
                       ? multi_blind_time_limit(scramble_list_count(timer_scramble(timer)))
                       : 0;
}

void timer_add_solve(Timer *timer, Record solve)
{

    scramble_queue_receive(&timer->scrambles, true);
    solve.series = timer->event;
    solve.date = timer->app->host->calendar();
    solve.scramble = timer_scramble(timer);
    timer->fresh_id = solve_list_add(&timer->solves, solve);
    timer->has_timed = true;
    timer->shown_cube = 0;
    scramble_queue_step(&timer->scrambles, 1);
}

static bool queue_list(Timer *timer, const char *list, Error *error)
{
    int count = scramble_list_count(list);
    if (timer->rules.unit == UNIT_POINTS) {
        if (count < FEWEST_CUBES || count > MOST_CUBES)
            return FAIL(error, "multi-blind takes from %d to %d scrambles, one a line",
                        FEWEST_CUBES, MOST_CUBES);
        timer->shown_cube = 0;
        scramble_queue_insert(&timer->scrambles, 0, list);
        return true;
    }
    for (size_t i = 0; *list; i++, list = line_after(list)) {
        Text scramble = {0};
        scramble_list_get(list, 0, &scramble);
        scramble_queue_insert(&timer->scrambles, i, text_string(&scramble));
        text_free(&scramble);
    }
    if (count > 1)
        app_say(timer->app, PEN_TEXT, "The next %d scrambles are yours.", count);
    return true;
}

bool timer_accept_scrambles(void *self, const char *text, Error *error)
{
    Timer *timer = self;
    /* The group that is still being looked up may be of another event. */
    solve_list_need_records(&timer->solves);
    scramble_queue_receive(&timer->scrambles, true);
    ScrambleQueue *queue = &timer->scrambles;
    size_t usual_length =
        queue->draws ? strcspn(text_string(&queue->items[queue->count - 1]), "\n") : 0;
    Text list = {0};
    bool taken = pasted_scrambles_read(queue->draws ? timer->puzzle : NULL, text, usual_length,
                                       &list, error) &&
                 queue_list(timer, text_string(&list), error);
    text_free(&list);
    return taken;
}
