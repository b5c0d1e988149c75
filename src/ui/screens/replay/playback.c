#include "ui/screens/replay/playback.h"

#include "base/number.h"

enum { TENTH = 100, SECOND = 1000 };

static void go_to(Playback *playback, size_t made)
{
    Follower *follower = &playback->follower;
    bool plays_on = playback->playing && made > follower->index;
    Alg turns = {0};
    follower_seek(follower, made, &turns);
    for (size_t i = 0; i < turns.count && (plays_on || turns.count == 1); i++)
        board_turn(&playback->board, turns.moves[i]);
    board_show(&playback->board, follower->puzzle, &follower->state);
    alg_free(&turns);
}

void playback_seek(void *self, int made)
{
    Playback *playback = self;
    const TimedMoves *moves = &playback->replay.moves;
    playback->playing = false;
    go_to(playback, (size_t)clamp_int(made, 0, (int)moves->alg.count));
    playback->time = playback->follower.index > 0 ? moves->times[playback->follower.index - 1] : 0;
}

void playback_resume(Playback *playback)
{
    playback->playing = true;
    playback->resumed = playback->app->now;
    playback->resumed_time = playback->time;
}

Milliseconds playback_advance(Playback *playback)
{
    const TimedMoves *moves = &playback->replay.moves;
    Milliseconds now = playback->app->now;
    if (!playback->playing)
        return NEVER;
    playback->time =
        playback->resumed_time + (now - playback->resumed) * playback->pace / REAL_PACE;
    size_t due = replay_moves_by(&playback->replay, playback->time);
    if (due > playback->follower.index)
        go_to(playback, due);
    if (playback->follower.index == moves->alg.count) {
        playback_seek(playback, (int)playback->follower.index);
        return NEVER;
    }
    Milliseconds wait =
        (moves->times[playback->follower.index] - playback->time) * REAL_PACE / playback->pace + 1;
    Milliseconds tick = playback->app->host->remote ? SECOND : TENTH;
    return now + (wait < tick ? wait : tick);
}
