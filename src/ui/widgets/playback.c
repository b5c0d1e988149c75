#include "ui/widgets/playback.h"

void playback_load(Playback *playback, const Puzzle *puzzle, const State *start,
                   const TimedMoves *moves)
{
    playback->moves = *moves;
    playback->follower = follower_start(puzzle, start, moves->alg);
    playback->playing = false;
    playback->time = 0;
    board_show(&playback->board, puzzle, start);
}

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

void playback_seek(Playback *playback, size_t made)
{
    playback->playing = false;
    go_to(playback, made);
    made = playback->follower.index;
    playback->time = made > 0 ? playback->moves.times[made - 1] : 0;
}

void playback_resume(Playback *playback)
{
    playback->playing = true;
    playback->resumed = playback->board.app->now;
    playback->resumed_time = playback->time;
}

void playback_restart(Playback *playback, Milliseconds wait)
{
    playback_seek(playback, 0);
    playback->time = -wait;
    playback_resume(playback);
}

void playback_set_pace(Playback *playback, int pace)
{
    playback_advance(playback);
    playback->pace = pace;
    if (playback->playing)
        playback_resume(playback);
}

Milliseconds playback_advance(Playback *playback)
{
    const TimedMoves *moves = &playback->moves;
    const App *app = playback->board.app;
    if (!playback->playing)
        return NEVER;
    playback->time =
        playback->resumed_time + (app->now - playback->resumed) * playback->pace / REAL_PACE;
    size_t due = timed_moves_made_by(moves, playback->time);
    if (due > playback->follower.index)
        go_to(playback, due);
    if (playback->follower.index == moves->alg.count) {
        playback_seek(playback, playback->follower.index);
        return NEVER;
    }
    Milliseconds wait =
        (moves->times[playback->follower.index] - playback->time) * REAL_PACE / playback->pace + 1;
    Milliseconds tick = app->host->remote ? SECOND : TENTH;
    return app->now + (wait < tick ? wait : tick);
}
