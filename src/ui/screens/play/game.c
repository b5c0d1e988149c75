#include "ui/screens/play/game.h"

#include "base/memory.h"
#include "modes/play/saved_game.h"

#include <stdlib.h>

enum { SAVE_INTERVAL = 1000 };

/* One visit to the store. It does the parts that are filled in. */
typedef struct {
    Game *game;
    const Store *store;
    PuzzleKind kind;
    Text saved_game;
    Record record;
    bool is_autosave, has_record, is_finish, retracts_dnf, reads_standing;
    Standing standing;
    const char *failure;
    Error error;
} Errand;

static void run_errand(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Errand *errand = data;
    const Store *store = errand->store;
    RecordId *last_dnf = &errand->game->last_dnf;
    Series series = attempt_series(errand->kind);
    if (errand->has_record) {
        bool kept = records_add(store, &errand->record, &errand->error);
        *last_dnf = kept ? errand->record.id : 0;
        errand->failure = kept ? NULL : "This solve could not be kept";
    }
    if (errand->retracts_dnf && *last_dnf &&
        !records_set_deleted(store, *last_dnf, true, &errand->error))
        errand->failure = "The DNF could not be taken back";
    if (errand->saved_game.length && !saved_game_write(store, errand->kind, &errand->saved_game,
                                                       &errand->game->saved_line, &errand->error))
        errand->failure = "The game cannot be saved";
    if (errand->reads_standing && !errand->failure &&
        !records_standing(store, &series, &errand->standing, &errand->error))
        errand->failure = "The records cannot be read";
}

static void errand_done(void *data, bool cancelled)
{
    (void)cancelled;
    Errand *errand = data;
    Game *game = errand->game;
    /* A game that cannot be saved would otherwise say so every second. */
    bool told = errand->is_autosave && game->save_failed;
    if (errand->failure && !told)
        app_say(game->app, PEN_BAD, "%s: %s.", errand->failure, errand->error.message);
    if (errand->saved_game.length) {
        game->saves_under_way--;
        game->save_failed = errand->failure != NULL;
    }
    if (errand->reads_standing && !errand->failure) {
        game->standing = errand->standing;
        game->standing_is_fresh = errand->is_finish && game->attempt.phase == ATTEMPT_FINISHED;
    }
    text_free(&errand->saved_game);
    record_free(&errand->record);
    free(errand);
}

static void send(Game *game, Errand errand)
{
    Errand *sent = allocate(1, sizeof *sent);
    *sent = errand;
    sent->game = game;
    sent->store = game->app->store;
    sent->kind = game->attempt.history.puzzle->kind;
    app_store(game->app, run_errand, errand_done, sent);
}

static void keep_record(Game *game, const Attempt *attempt)
{
    const App *app = game->app;
    send(game, (Errand){.record = attempt_record(attempt, app->now, app->host->calendar()),
                        .has_record = true,
                        .is_finish = attempt->phase == ATTEMPT_FINISHED,
                        .reads_standing = true});
}

static void save(Game *game, bool is_autosave)
{
    Errand errand = {.is_autosave = is_autosave};
    saved_game_format(&game->attempt, game->app->now, &errand.saved_game);
    send(game, errand);
    game->saves_under_way++;
    game->unsaved = false;
    game->saved_at = game->app->now;
}

void game_changed(Game *game)
{
    game->played = game->unsaved = true;
}

void game_save(Game *game)
{
    if (game->played)
        save(game, false);
}

/* It asks for no wake-up of its own: a running clock brings one, and so does the end of a save. */
void game_autosave(Game *game)
{
    bool too_soon =
        game->attempt.phase == ATTEMPT_RUNNING && game->app->now < game->saved_at + SAVE_INTERVAL;
    if (game->unsaved && !too_soon && game->saves_under_way == 0)
        save(game, true);
}

void game_refresh(Game *game)
{
    send(game, (Errand){.reads_standing = true});
}

void game_open(Game *game, App *app, const Puzzle *puzzle)
{
    *game = (Game){.app = app, .saved_at = app->now};
    game->standing.figures = figures_empty();
    Error error;
    if (!saved_game_read(app->store, puzzle, &game->attempt, &game->saved_line, &error))
        app_say(app, PEN_BAD, "The last game cannot be opened: %s.", error.message);
    scrambler_start(&game->scrambler, app, puzzle, random_next(&app->random));
}

static void forget_before(Game *game)
{
    if (game->replaced)
        attempt_free(&game->before);
    game->replaced = game->before_is_dnf = false;
}

void game_free(Game *game)
{
    forget_before(game);
    attempt_free(&game->attempt);
    scrambler_free(&game->scrambler);
    text_free(&game->saved_line);
}

static void begin(Game *game, Attempt attempt)
{
    game->attempt = attempt;
    game->standing_is_fresh = false;
    game_changed(game);
    game_save(game);
}

static void replace(Game *game, Attempt next, bool scrambles_away)
{
    /* A key pressed twice must not push a solve out of undo's reach. */
    if (game->replaced && attempt_is_under_way(&game->before)) {
        attempt_free(&game->attempt);
    } else {
        forget_before(game);
        game->before = game->attempt;
        game->replaced = true;
    }
    if (scrambles_away && attempt_is_under_way(&game->before) && !game->before_is_dnf) {
        keep_record(game, &game->before);
        game->before_is_dnf = true;
    }
    begin(game, next);
}

static void replace_with(Game *game, const Alg *scramble, unsigned marks)
{
    const App *app = game->app;
    Attempt next = attempt_create(game->attempt.history.puzzle, scramble, marks, app->now);
    next.clock.inspecting = next.phase == ATTEMPT_READY && app->settings.values[SETTING_INSPECTION];
    replace(game, next, true);
}

void game_scramble(Game *game)
{
    Alg scramble = scrambler_take(&game->scrambler);
    replace_with(game, &scramble, game->seeded ? SOLVE_CHOSEN : 0);
    alg_free(&scramble);
}

/* After a choice from outside the screen, an undo is for rescuing a solve and nothing else. */
static void keep_only_a_solve(Game *game)
{
    if (!attempt_is_under_way(&game->before))
        forget_before(game);
}

void game_choose(Game *game, const Alg *scramble, SolveMark mark)
{
    replace_with(game, scramble, mark);
    keep_only_a_solve(game);
}

void game_seed(Game *game, uint64_t seed)
{
    scrambler_start(&game->scrambler, game->app, game->attempt.history.puzzle, seed);
    game->seeded = true;
    game_scramble(game);
    keep_only_a_solve(game);
}

void game_give_up(Game *game)
{
    replace_with(game, &(Alg){0}, 0);
}

void game_start_over(Game *game)
{
    replace(game, attempt_again(&game->attempt, game->app->now), false);
}

void game_take_back(Game *game)
{
    if (game->before_is_dnf)
        send(game, (Errand){.retracts_dnf = true, .reads_standing = true});
    attempt_free(&game->attempt);
    game->replaced = game->before_is_dnf = false;
    begin(game, game->before);
}

void game_moved(Game *game, Move move, AttemptPhase phase_before)
{
    game_changed(game);
    if (!move_is_rotation(game->attempt.history.puzzle, move))
        forget_before(game);
    if (game->attempt.phase == ATTEMPT_FINISHED && phase_before != ATTEMPT_FINISHED) {
        keep_record(game, &game->attempt);
        game_save(game);
    }
}
