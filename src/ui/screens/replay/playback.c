#include "ui/screens/replay/playback.h"

#include "base/number.h"

enum { TENTH = 100, SECOND = 1000 };

static void go_to(Playback *playback, size_t made)
{
    const Replay *replay = &playback->replay;
    const Move *moves = replay->moves.alg.moves;
    if (made + 1 == playback->made) {
        board_turn(&playback->board, move_inverse(moves[made]));
    } else if (made == playback->made + 1 || (playback->playing && made > playback->made)) {
        for (size_t i = playback->made; i < made; i++)
            board_turn(&playback->board, moves[i]);
    } else if (made != playback->made) {
        State state = replay_state(replay, made);
        board_show(&playback->board, replay->puzzle, &state);
    }
    playback->made = made;
}

void playback_seek(void *self, int made)
{
    Playback *playback = self;
    const TimedMoves *moves = &playback->replay.moves;
    playback->playing = false;
    go_to(playback, (size_t)clamp_int(made, 0, (int)moves->alg.count));
    playback->time = playback->made > 0 ? moves->times[playback->made - 1] : 0;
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
    if (due > playback->made)
        go_to(playback, due);
    if (playback->made == moves->alg.count) {
        playback_seek(playback, (int)playback->made);
        return NEVER;
    }
    Milliseconds wait =
        (moves->times[playback->made] - playback->time) * REAL_PACE / playback->pace + 1;
    Milliseconds tick = playback->app->host->remote ? SECOND : TENTH;
    return now + (wait < tick ? wait : tick);
}
