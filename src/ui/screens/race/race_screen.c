#include "ui/screens/race/race_screen.h"

#include "base/memory.h"
#include "modes/daily/problem.h"
#include "modes/host/visit.h"
#include "modes/race/ghost_text.h"
#include "ui/screens/daily/screens.h"
#include "ui/screens/race/race_panel.h"

#include <stdlib.h>
#include <string.h>

/* The shared ghosts, the rivals', and three of the player's own. */
enum { MOST_CHOICES = 2 * MOST_GHOSTS_OF_AN_ORIGIN + 3 };
enum { NO_GHOST = -1, PASTE_GHOST = -2 }; /* The rows that follow them in the menu. */

typedef struct {
    Race race; /* First, so that a handler's `self` is both. */
    /* The menu has its own ghosts, as the day's may be read again while it is open. */
    Ghost choices[MOST_CHOICES];
    int choice_count;
} RaceScreen;

static bool is_running(const void *self)
{
    return ((const Race *)self)->phase == RACE_RUNNING;
}

static bool is_finished(const void *self)
{
    return ((const Race *)self)->phase == RACE_FINISHED;
}

static bool is_waiting(const void *self)
{
    return ((const Race *)self)->phase == RACE_WAITING;
}

static bool is_between_attempts(const void *self)
{
    return is_waiting(self) || is_finished(self);
}

static bool can_start(const void *self)
{
    return is_waiting(self) && ((const Race *)self)->is_read;
}

static bool can_redo(const void *self)
{
    const History *history = &((const Race *)self)->attempt.history;
    return is_running(self) && history->done < history->moves.count;
}

static bool can_copy(const void *self)
{
    return race_ghost_to_share(self) != NULL;
}

static void start(void *self, int unused)
{
    (void)unused;
    race_start(self);
}

static void turn(void *self, Move move, bool typed)
{
    Race *race = self;
    if (!is_running(race) || !app_may_turn(race->app))
        return;
    if (typed && race->is_ranked) {
        app_say(race->app, PEN_WARNING, "The ranked attempt takes no typed or pasted moves.");
        return;
    }
    race_keep_time(race);
    attempt_mark(&race->attempt, typed ? SOLVE_TYPED : 0);
    attempt_turn(&race->attempt, move, race->app->now);
    race_moved(race, move);
}

static void undo_or_redo(void *self, int is_redo)
{
    Race *race = self;
    Move made;
    race_keep_time(race);
    if (is_redo ? attempt_redo(&race->attempt, &made, race->app->now)
                : attempt_undo(&race->attempt, &made, race->app->now))
        race_moved(race, made);
    else if (!is_redo)
        app_say(race->app, PEN_TEXT, NOTHING_TO_UNDO);
}

static void give_up_if(void *self, int is_sure)
{
    if (is_sure)
        race_give_up(self);
}

static void give_up(void *self, int unused)
{
    (void)unused;
    static const MenuItem items[] = {{"Keep racing", "The clock is running.", 0},
                                     {"Give up", "Today's result is a DNF.", 0}};
    Race *race = self;
    if (race->is_ranked)
        app_menu(race->app, "Give up the ranked attempt?", items, COUNT_OF(items), 0, give_up_if);
    else
        race_give_up(race);
}

static void show_standings(void *self, int unused)
{
    (void)unused;
    Race *race = self;
    race_open(race, race->day.day);
}

static bool accept_ghost(void *self, const char *text, Error *error)
{
    return race_receive_ghost(self, text, error);
}

static void ask_for_ghost(void *self, int unused)
{
    (void)unused;
    app_prompt(((Race *)self)->app, "A friend's race", "", accept_ghost);
}

static void free_choices(RaceScreen *screen)
{
    while (screen->choice_count > 0)
        ghost_free(&screen->choices[--screen->choice_count]);
}

static void take_choice(void *self, int index)
{
    RaceScreen *screen = self;
    if (index == PASTE_GHOST)
        ask_for_ghost(self, 0);
    else
        race_choose_ghost(self, index == NO_GHOST ? NULL : &screen->choices[index]);
}

static int faster_first(const void *a, const void *b)
{
    return (ghost_time(a) > ghost_time(b)) - (ghost_time(a) < ghost_time(b));
}

static void choose_ghost(void *self, int unused)
{
    (void)unused;
    RaceScreen *screen = self;
    const Race *race = self;
    free_choices(screen);
    for (size_t i = 0; i < race->day.ghost_count && i < MOST_CHOICES; i++)
        screen->choices[screen->choice_count++] = ghost_copy(&race->day.ghosts[i]);
    int count = screen->choice_count, current = NO_GHOST;
    qsort(screen->choices, (size_t)count, sizeof *screen->choices, faster_first);
    for (int i = 0; i < count; i++)
        current = ghost_equal(&screen->choices[i], &race->ghost) ? i : current;
    app_open_menu(race->app, "Choose a ghost", current, take_choice);
    for (int i = 0; i < count; i++) {
        const Ghost *ghost = &screen->choices[i];
        app_add_item(race->app, i, 0, "%s\t%s, %s", ghost_owner(ghost),
                     result_name(ghost_time(ghost)).text, ghost_origin_words(ghost));
    }
    app_add_item(race->app, NO_GHOST, 0, "No ghost");
    app_add_item(race->app, PASTE_GHOST, 0, "Paste one\tA race that a friend copied");
}

static bool accept_name(void *self, const char *text, Error *error)
{
    if (strlen(text) > MAX_GHOST_NAME)
        return FAIL(error, "a name is at most %d bytes, which is as many plain letters",
                    MAX_GHOST_NAME);
    if (!can_copy(self))
        return FAIL(error, "there is no finished race to copy");
    race_copy_ghost(self, ghost_name(text));
    return true;
}

static void copy(void *self, int unused)
{
    (void)unused;
    Race *race = self;
    const Visit *visit = race->app->host->visit;
    if (visit)
        race_copy_ghost(race, ghost_name(visit->player.name.text));
    else
        app_prompt(race->app, "Your name on it, if any", race->day.name.text, accept_name);
}

static const Action actions[] = {
    {"scramble", "Space", "start", "Start the race", start, 0, can_start},
    {"scramble", "Space", "practise", "Race it again, as practice", start, 0, is_finished},
    {"undo", "Backspace", "undo", "Undo", undo_or_redo, false, is_running},
    {"redo", "Ctrl-r", "redo", "Redo", undo_or_redo, true, can_redo},
    {"give-up", "Esc", "give up", "Give up", give_up, 0, is_running},
    {"copy", "c", "copy", "Copy it for a friend", copy, 0, can_copy},
    {"ghost", "n", "ghost", "Choose a ghost", choose_ghost, 0, is_between_attempts},
    {"type", ":", NULL, "Paste a friend's race", ask_for_ghost, 0, is_between_attempts},
    {"cancel", "Esc", "results", "The day's results", show_standings, 0, is_finished},
    {"cancel", "Esc", "daily", "Back to the daily", app_go_up, 0, is_waiting},
};

static void *create(App *app)
{
    RaceScreen *screen = allocate(1, sizeof *screen);
    race_create(&screen->race, app);
    return screen;
}

static void destroy(void *self)
{
    free_choices(self);
    race_free(self);
    free(self);
}

static void take_ghost(Race *race, const char *text)
{
    Error error;
    if (!race_receive_ghost(race, text, &error))
        app_say(race->app, PEN_WARNING, "No ghost: %s.", error.message);
}

/* An attempt goes on, with its clock running, while another screen is shown. */
static void enter(void *self, const void *asked)
{
    Race *race = self;
    const RaceRequest *request = asked;
    if (is_between_attempts(race))
        race_open(race, request ? request->day : daily_day(race->app->host->calendar()));
    if (request && request->ghost)
        take_ghost(race, request->ghost);
}

static void before_exit(void *self)
{
    race_keep_dnf(self);
}

bool race_screen_take_paste(App *app, const Event *event)
{
    if (event->kind != EVENT_PASTE || !ghost_is_in(event->text))
        return false;
    app_go_to(app, &race_screen, &(RaceRequest){daily_day(app->host->calendar()), event->text});
    return true;
}

static bool take_event(void *self, const Event *event)
{
    Race *race = self;
    if (event->kind == EVENT_PASTE && (!is_running(race) || ghost_is_in(event->text))) {
        take_ghost(race, event->text);
        return true;
    }
    return is_running(race) && board_event(&race->board, event, turn, race);
}

static const Puzzle *turned_puzzle(const void *self)
{
    return is_running(self) ? ((const Race *)self)->cube : NULL;
}

static bool in_solve(const void *self)
{
    return is_running(self) && ((const Race *)self)->attempt.clock.running;
}

static size_t move_count(const void *self)
{
    return ((const Race *)self)->attempt.history.done;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    return race_draw(self, canvas, area);
}

const Screen race_screen = {
    .title = "Race",
    .under = &daily_screen,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .before_exit = before_exit,
    .event = take_event,
    .puzzle = turned_puzzle,
    .turn = turn,
    .in_solve = in_solve,
    .move_count = move_count,
    .draw = draw,
};
