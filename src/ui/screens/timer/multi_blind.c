/* A multi-blind attempt's cubes: how many, their scrambles, and how many were solved. */
#include "records/multi_blind.h"
#include "base/number.h"
#include "base/scan.h"
#include "ui/screens/timer/timer.h"
#include "ui/widgets/scrambles_page.h"

#include <stdio.h>
#include <string.h>

void timer_offer_cubes(void *self, int unused)
{
    (void)unused;
    const Timer *timer = self;
    app_open_menu(timer->app, "Attempt", timer->cubes, timer_set_cubes);
    for (int cubes = FEWEST_CUBES; cubes <= MOST_CUBES; cubes++)
        app_add_item(timer->app, cubes, 0, "%d cubes\t%d minutes", cubes,
                     (int)(multi_blind_time_limit(cubes) / 60000));
}

void timer_step_cube(void *self, int way)
{
    Timer *timer = self;
    timer->shown_cube =
        wrap_int(timer->shown_cube + way, max_int(scramble_list_count(timer_scramble(timer)), 1));
}

void timer_list_scrambles(void *self, int unused)
{
    (void)unused;
    Timer *timer = self;
    scramble_queue_receive(&timer->scrambles, true);
    scrambles_page_open(timer->app, timer_scramble(timer));
}

/* The cubes of the selected attempt, or 0 where they are not known. */
static int cubes_attempted(const SolveList *solves)
{
    Record record;
    if (solves->view->figures.unit != UNIT_POINTS ||
        !solve_list_fetch(solves, solves->row, &record))
        return 0;
    MultiBlind attempt = {.attempted = scramble_list_count(record.scramble)};
    multi_blind_parse(record.score, &attempt);
    record_free(&record);
    return attempt.attempted >= FEWEST_CUBES && attempt.attempted <= MOST_CUBES ? attempt.attempted
                                                                                : 0;
}

static void choose_score(void *self, int solved)
{
    char score[32];
    int cubes = cubes_attempted(self);
    snprintf(score, sizeof score, "%d/%d", solved, cubes);
    if (cubes > 0)
        solve_list_set_score(self, score);
}

void timer_ask_score(void *self, int unused)
{
    SolveList *solves = self;
    int cubes = cubes_attempted(solves);
    if (cubes == 0) {
        solve_list_ask_score(solves, unused);
        return;
    }
    app_open_menu(solves->app, "Cubes solved", cubes, choose_score);
    /* With ten cubes or more, the first digit of 12 would choose 1. */
    for (int solved = cubes; solved >= 0; solved--)
        app_add_item(
            solves->app, solved, cubes <= 9 ? '0' + solved : 0, "%d of %d\t%s", solved, cubes,
            multi_blind_points_name((MultiBlind){.solved = solved, .attempted = cubes}).text);
}

bool timer_awaits_score(const Timer *timer)
{
    const RecordEntry *entry = solve_list_entry(&timer->solves, timer->solves.row);
    return timer->rules.unit == UNIT_POINTS && entry && !entry_counts(entry);
}

/* Takes "4/5", or "4" where the cubes attempted are known. */
static bool accept_cubes_solved(void *self, const char *text, Error *error)
{
    Text typed = {0}, score = {0};
    text_add(&typed, text);
    if (!strchr(text, '/'))
        text_printf(&typed, "/%d", cubes_attempted(self));
    bool valid = score_parse(UNIT_POINTS, text_string(&typed), &score, error);
    if (valid)
        solve_list_set_score(self, text_string(&score));
    text_free(&typed);
    text_free(&score);
    return valid;
}

bool timer_take_score_key(Timer *timer, const Event *event)
{
    bool answers = event->kind == EVENT_KEY && event->key >= '0' && event->key <= '9' &&
                   timer_awaits_score(timer);
    if (answers)
        app_prompt(timer->app, "Cubes solved", (const char[]){(char)event->key, '\0'},
                   accept_cubes_solved);
    return answers;
}

bool timer_accept_attempt(void *self, const char *text, Error *error)
{
    Record solve = {0};
    Text cubes = {0}, score = {0};
    size_t length = strchr(text, '/') ? strcspn(text, " ") : 0;
    text_add_bytes(&cubes, text, length);
    const char *time = skip_blanks(text + length);
    bool valid = (length == 0 || score_parse(UNIT_POINTS, text_string(&cubes), &score, error)) &&
                 (*time || FAIL(error, "give the time too, like 4/5 48:20")) &&
                 typed_time_parse(time, &solve.time, &solve.penalty, error);
    solve.score = text_string(&score);
    if (valid)
        timer_add_solve(self, solve);
    text_free(&cubes);
    text_free(&score);
    return valid;
}
