#include "ui/screens/play/game.h"

#include "ui/screens/play/game_store.h"

void game_changed(Game *game)
{
    game->played = game->unsaved = true;
}

void game_open(Game *game, App *app, const Puzzle *puzzle)
{
    *game = (Game){.app = app, .saved_at = app->now, .figures = figures_empty()};
    Error error;
    if (!saved_game_read(app->store, puzzle, &game->attempt, &game->file, &error))
        app_say(app, PEN_BAD, "The last game cannot be opened: %s.", error.message);
    scrambler_start(&game->scrambler, app, puzzle, random_next(&app->random));
}

static void forget_before(Game *game)
{
    if (game->replaced)
        attempt_free(&game->before);
    game->replaced = false;
    game->before_dnf = 0;
}

void game_free(Game *game)
{
    forget_before(game);
    attempt_free(&game->attempt);
    scrambler_free(&game->scrambler);
    known_file_free(&game->file);
}

static void begin(Game *game, Attempt attempt)
{
    game->attempt = attempt;
    game->figures_are_news = false;
    game->scrambles_owed = 0;
    game_changed(game);
    game_save(game);
}

static void replace(Game *game, Attempt next, bool starts_over)
{
    /* Pressing the key twice must not lose the solve that undo could bring back. */
    if (game->replaced && attempt_is_under_way(&game->before)) {
        attempt_free(&game->attempt);
    } else {
        forget_before(game);
        game->before = game->attempt;
        game->replaced = true;
    }
    const Attempt *before = &game->before;
    if (attempt_is_under_way(before) && !game->before_dnf && (!starts_over || before->began_ranked))
        game->before_dnf = game_keep_solve(game, before);
    begin(game, next);
}

static Attempt new_attempt(const Game *game, const Alg *scramble, unsigned marks)
{
    const App *app = game->app;
    Attempt attempt = attempt_create(game->attempt.history.puzzle, scramble, marks, app->now);
    attempt.clock.inspecting =
        attempt.phase == ATTEMPT_READY && app->settings.values[SETTING_INSPECTION];
    return attempt;
}

void game_give_up(Game *game)
{
    replace(game, new_attempt(game, &(Alg){0}, 0), false);
}

static Attempt scrambled_attempt(Game *game)
{
    Alg scramble = scrambler_take(&game->scrambler);
    Attempt attempt = new_attempt(game, &scramble, game->seeded ? SOLVE_CHOSEN : 0);
    alg_free(&scramble);
    return attempt;
}

void game_scramble(Game *game)
{
    if (game->scrambles_owed > 0) {
        game->scrambles_owed++;
    } else if (scrambler_is_ready(&game->scrambler)) {
        replace(game, scrambled_attempt(game), false);
    } else {
        game_give_up(game);
        game->scrambles_owed = 1;
    }
}

bool game_receive_scramble(Game *game, bool urgent)
{
    while (game->scrambles_owed > 0 && (urgent || scrambler_is_ready(&game->scrambler))) {
        Attempt attempt = scrambled_attempt(game);
        if (--game->scrambles_owed == 0) {
            attempt_free(&game->attempt);
            begin(game, attempt);
            return true;
        }
        attempt_free(&attempt);
    }
    return false;
}

/* After a scramble from the command line or another screen, an undo may rescue a solve that was
 * under way, but should not bring back any other old position. */
static void forget_before_unless_under_way(Game *game)
{
    if (!attempt_is_under_way(&game->before))
        forget_before(game);
}

void game_choose(Game *game, const Alg *scramble, SolveMark mark)
{
    replace(game, new_attempt(game, scramble, mark), false);
    forget_before_unless_under_way(game);
}

void game_seed(Game *game, uint64_t seed)
{
    scrambler_start(&game->scrambler, game->app, game->attempt.history.puzzle, seed);
    game->seeded = true;
    game->scrambles_owed = 0;
    game_scramble(game);
    forget_before_unless_under_way(game);
}

void game_start_over(Game *game)
{
    replace(game, attempt_again(&game->attempt, game->app->now), true);
}

void game_take_back(Game *game)
{
    if (game->before_dnf)
        game_delete_solve(game, game->before_dnf, false);
    /* A hint that was seen after starting over was a hint for this scramble too. */
    if (state_equal(&game->before.history.start, &game->attempt.history.start))
        attempt_mark(&game->before, game->attempt.marks & SOLVE_HINTED);
    attempt_free(&game->attempt);
    game->replaced = false;
    game->before_dnf = 0;
    begin(game, game->before);
}

void game_moved(Game *game, Move move, AttemptPhase phase_before)
{
    game_changed(game);
    if (!move_is_rotation(game->attempt.history.puzzle, move))
        forget_before(game);
    if (game->attempt.phase == phase_before)
        return;
    if (game->attempt.phase == ATTEMPT_FINISHED)
        game_keep_solve(game, &game->attempt);
    /* It is saved at once when the clock starts too, so that killing the program cannot erase an
     * attempt. */
    game_save(game);
}
