/* The player's moves, and the coach that follows them while hints are on. */
#include "ui/screens/play/play.h"

#include "teach/methods.h"
#include "teach/step.h"
#include "ui/widgets/method_menu.h"

const Hint *play_hint(const Play *play)
{
    return play->paused ? NULL : hinter_hint(&play->hinter);
}

void play_close_hint(void *self, int unused)
{
    (void)unused;
    hinter_close(&((Play *)self)->hinter);
}

void play_dim(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    play->hinter.dims = !play->hinter.dims;
}

void play_show_afresh(Play *play)
{
    hinter_reset(&play->hinter);
    play->paused = false;
    board_show(&play->board, play->app->puzzle, &play->game->attempt.history.state);
}

void play_need_scramble(Play *play)
{
    if (game_receive_scramble(play->game, true))
        play_show_afresh(play);
}

static void moved(Play *play, Move move, bool is_undo, AttemptPhase phase_before)
{
    board_turn(&play->board, move);
    game_moved(play->game, move, phase_before);
    hinter_moved(&play->hinter, move, is_undo);
}

void play_turn(void *self, Move move, bool typed)
{
    Play *play = self;
    play_need_scramble(play);
    Attempt *attempt = &play->game->attempt;
    AttemptPhase before = attempt->phase;
    if (!app_may_turn(play->app))
        return;
    attempt_mark(attempt, typed ? SOLVE_TYPED : 0);
    attempt_turn(attempt, move, play->app->now);
    moved(play, move, false, before);
}

void play_undo(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    AttemptPhase before = play->game->attempt.phase;
    Move made;
    if (attempt_undo(&play->game->attempt, &made, play->app->now)) {
        moved(play, made, true, before);
    } else if (play->game->replaced) {
        game_take_back(play->game);
        play_show_afresh(play);
    } else {
        app_say(play->app, PEN_TEXT, NOTHING_TO_UNDO);
    }
}

void play_redo(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    AttemptPhase before = play->game->attempt.phase;
    Move made;
    if (attempt_redo(&play->game->attempt, &made, play->app->now))
        moved(play, made, false, before);
}

void play_ask_hint(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    play_need_scramble(play);
    const History *history = &play->game->attempt.history;
    Error refusal;
    if (!puzzle_has_guide(history->puzzle->type, &refusal)) {
        app_say(play->app, PEN_TEXT, "There are no hints, as %s.", refusal.message);
    } else if (state_is_solved(history->puzzle, &history->state)) {
        app_say(play->app, PEN_TEXT, "There is nothing to solve: %s scrambles it.",
                app_key(play->app, "scramble").text);
    } else if (!play_hint(play)) {
        hinter_ask(&play->hinter, history);
        attempt_mark(&play->game->attempt, SOLVE_HINTED);
        game_changed(play->game);
        bool piece_first = play->app->settings.values[SETTING_HINT] == HINT_PIECE_FIRST;
        play->reveal = piece_first ? REVEAL_AIM : REVEAL_KEYS;
    } else if (play->reveal == REVEAL_AIM) {
        play->reveal = REVEAL_KEYS;
    } else {
        hinter_ask(&play->hinter, history);
    }
}

static void use_method(void *self, int index)
{
    Play *play = self;
    const Method *method = play->app->puzzle->type->methods[index];
    app_set(play->app, SETTING_METHOD, method_number(method));
    app_say(play->app, PEN_TEXT, "The method for hints is now: %s.", method->label);
    hinter_follow_settings(&play->hinter);
}

void play_choose_method(void *self, int unused)
{
    (void)unused;
    open_method_menu(((Play *)self)->app, use_method);
}

void play_follow_hint(void *self, int unused)
{
    (void)unused;
    hinter_play(&((Play *)self)->hinter);
}

bool play_is_solved(const Play *play)
{
    const History *history = &play->game->attempt.history;
    return state_is_solved(history->puzzle, &history->state) && history->turns > 0;
}
