/* A fewest-moves attempt: an hour in which to type a solution. */
#include "base/memory.h"
#include "modes/timer/fewest_moves.h"
#include "ui/screens/timer/timer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

void hour_start(Timer *timer)
{

    scramble_queue_receive(&timer->scrambles, true);
    text_free(&timer->hour.draft);
    timer->hour = (Hour){.running = true, .since = timer->app->now};
}

/* Without the clock, each move is kept as a second, which is how csTimer shows such a result. */
static void finish(Timer *timer, Record solve)
{
    if (timer->hour.running)
        solve.time = sooner(timer->app->now - timer->hour.since, FEWEST_MOVES_TIME);
    else
        record_measure(&solve, UNIT_MOVES, &solve.time);
    timer->hour.running = false;
    timer_add_solve(timer, solve);
}

void hour_tick(Timer *timer)
{
    Hour *hour = &timer->hour;
    Milliseconds gone = hour->running ? timer->app->now - hour->since : 0;
    if (gone >= FEWEST_MOVES_TIME) {
        finish(timer, (Record){.penalty = PENALTY_DNF});
        app_say(timer->app, PEN_WARNING, "The hour is over, so the attempt is a DNF.");
        app_play_turn_sound(timer->app);
    } else if (gone >= FEWEST_MOVES_WARNING && !hour->warned) {
        hour->warned = true;
        app_play_turn_sound(timer->app);
    }
}

static bool take_solution(Timer *timer, const char *text, Error *error)
{
    Text solution = {0};
    int moves;
    if (!fewest_moves_check(timer->puzzle, timer_scramble(timer), text, &solution, &moves, error))
        return false;
    char score[16];
    snprintf(score, sizeof score, "%d", moves);
    finish(timer, (Record){.moves = text_string(&solution), .score = score});
    text_free(&solution);
    return true;
}

static bool accept_solution(void *self, const char *text, Error *error)
{
    Timer *timer = self;
    hour_tick(timer);
    if (!timer->hour.running)
        return FAIL(error, "the hour is over, so the attempt is a DNF");
    text_clear(&timer->hour.draft);
    text_add(&timer->hour.draft, text);
    return take_solution(timer, text, error);
}

bool hour_accept_untimed(void *self, const char *text, Error *error)
{
    Timer *timer = self;
    scramble_queue_receive(&timer->scrambles, true);
    if (strcasecmp(text, "DNF") == 0) {
        finish(timer, (Record){.penalty = PENALTY_DNF});
        return true;
    }
    if (!*text || text[strspn(text, "0123456789")])
        return take_solution(timer, text, error);
    Text score = {0};
    bool valid = score_parse(UNIT_MOVES, text, &score, error);
    if (valid)
        finish(timer, (Record){.score = text_string(&score)});
    text_free(&score);
    return valid;
}

static void ask_solution(Timer *timer, const char *initial)
{
    app_prompt(timer->app, "Solution", initial, accept_solution);
}

void hour_ask_solution(void *self, int unused)
{
    (void)unused;
    ask_solution(self, text_string(&((Timer *)self)->hour.draft));
}

/* Typing or pasting the solution needs no key before it. */
bool hour_take_event(Timer *timer, const Event *event)
{
    bool starts_move = event->kind == EVENT_KEY && event->key > ' ' && event->key <= '~' &&
                       strchr("URFDLBxyz([", (int)event->key);
    if (event->kind == EVENT_PASTE)
        ask_solution(timer, event->text);
    else if (starts_move)
        ask_solution(timer, (const char[]){(char)event->key, '\0'});
    return starts_move || event->kind == EVENT_PASTE;
}

enum { GO_ON, GIVE_UP, DROP };

static void stop(void *self, int choice)
{
    Timer *timer = self;
    if (choice == GIVE_UP && timer->hour.running)
        finish(timer, (Record){.penalty = PENALTY_DNF});
    timer->hour.running &= choice == GO_ON;
}

void hour_offer_to_stop(void *self, int unused)
{
    (void)unused;
    static const MenuItem items[] = {[GO_ON] = {"Go on", NULL, 0},
                                     [GIVE_UP] = {"Give up", "It counts as a DNF", 'd'},
                                     [DROP] = {"Drop it", "Nothing is kept", 'x'}};
    app_menu(((Timer *)self)->app, "Stop this attempt?", items, COUNT_OF(items), GO_ON, stop);
}
