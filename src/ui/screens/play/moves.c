/* The player's moves, and the coach that follows them while hints are on. */
#include "ui/screens/play/play.h"

enum { MOST_FOLLOWED = 500 };

const Hint *play_hint(const Play *play)
{
    return play->coach && !play->paused ? coach_hint(play->coach) : NULL;
}

void play_close_hint(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    if (play->coach)
        coach_free(play->coach);
    play->coach = NULL;
}

static void start_coach(Play *play)
{
    const Attempt *attempt = &play->game->attempt;
    play_close_hint(play, 0);
    play->coach =
        coach_create(app_teacher(play->app, play->app->puzzle->kind), &attempt->history.state);
}

void play_show_afresh(Play *play)
{
    play_close_hint(play, 0);
    play->paused = false;
    board_show(&play->board, play->app->puzzle, &play->game->attempt.history.state);
}

static void moved(Play *play, Move move, AttemptPhase phase_before)
{
    board_turn(&play->board, move);
    game_moved(play->game, move, phase_before);
    if (play->coach && !coach_hint(play->coach))
        play_close_hint(play, 0);
}

void play_turn(void *self, Move move, bool typed)
{
    Play *play = self;
    Attempt *attempt = &play->game->attempt;
    AttemptPhase before = attempt->phase;
    attempt_mark(attempt, typed ? SOLVE_TYPED : 0);
    /* Following would plan afresh every few moves, which no long paste could wait for. */
    if (++play->undrawn_moves > MOST_FOLLOWED)
        play_close_hint(play, 0);
    attempt_turn(attempt, move, play->app->now);
    if (play->coach)
        coach_move(play->coach, move, false);
    moved(play, move, before);
}

void play_undo(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    AttemptPhase before = play->game->attempt.phase;
    Move made;
    if (attempt_undo(&play->game->attempt, &made, play->app->now)) {
        if (play->coach)
            coach_move(play->coach, made, true);
        moved(play, made, before);
    } else if (play->game->replaced) {
        game_take_back(play->game);
        play_show_afresh(play);
    }
}

void play_redo(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    AttemptPhase before = play->game->attempt.phase;
    Move made;
    if (!attempt_redo(&play->game->attempt, &made, play->app->now))
        return;
    if (play->coach)
        coach_move(play->coach, made, false);
    moved(play, made, before);
}

void play_ask_hint(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    const History *history = &play->game->attempt.history;
    if (state_is_solved(history->puzzle, &history->state)) {
        app_say(play->app, PEN_TEXT, "There is nothing to solve: %s scrambles it.",
                app_key(play->app, "scramble").text);
    } else if (!play->coach) {
        start_coach(play);
        attempt_mark(&play->game->attempt, SOLVE_HINTED);
        game_changed(play->game);
        bool piece_first = play->app->settings.values[SETTING_HINT] == HINT_PIECE_FIRST;
        play->reveal = piece_first ? REVEAL_AIM : REVEAL_KEYS;
    } else if (play->reveal == REVEAL_AIM) {
        play->reveal = REVEAL_KEYS;
    } else if (play_hint(play) && play_hint(play)->undo_count > 0) {
        coach_plan_afresh(play->coach);
    }
}

void play_follow_hint(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    const Hint *hint = play_hint(play);
    if (hint->undo_count > 0)
        play_undo(play, 0);
    else
        play_turn(play, hint->next, false);
}

bool play_is_solved(const Play *play)
{
    const History *history = &play->game->attempt.history;
    return state_is_solved(history->puzzle, &history->state) && history->turns > 0;
}
