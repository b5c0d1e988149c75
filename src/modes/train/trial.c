#include "modes/train/trial.h"

#include "puzzles/cube/geometry.h"
#include "search/holding.h"

Trial trial_begin(const Puzzle *puzzle, const Drill *drill, const State *start, Milliseconds now)
{
    Trial trial = {.drill = drill,
                   .cross = (Colour)start->stickers[puzzle_place(puzzle, FACE_D, 1, 1)],
                   .clock = {.running = true, .since = now}};
    history_reset(&trial.history, puzzle, start);
    return trial;
}

void trial_free(Trial *trial)
{
    history_free(&trial->history);
}

bool trial_turn(Trial *trial, Move move, Milliseconds now)
{
    History *history = &trial->history;
    if (!trial->turned && !move_is_rotation(history->puzzle, move)) {
        /* A cross is planned during inspection, which is free. */
        Milliseconds look = trial->drill->goal == CFOP_CROSS ? 0 : LONGEST_LOOK;
        trial->clock.since = now - sooner(solve_clock_time(&trial->clock, now), look);
        trial->turned = true;
    }
    history_turn(history, move);
    if (trial->done ||
        cfop_stage(history->puzzle, &history->state, trial->cross) < trial->drill->goal)
        return false;
    trial->done = true;
    solve_clock_stop(&trial->clock, now);
    return true;
}

Follower trial_follower(const Trial *trial)
{
    const History *history = &trial->history;
    Follower follower = follower_start(history->puzzle, &history->start, trial->drill->solution);
    follower.any_amount = true;
    follower_jump(&follower, &history->state);
    return follower;
}

Move trial_next_move(const Trial *trial)
{
    Follower follower = trial_follower(trial);
    const History *history = &trial->history;
    return follower.is_off ? move_inverse(history->moves.moves[history->done - 1])
                           : follower_next(&follower);
}

int trial_face_turns(const Trial *trial)
{
    Alg made = history_moves(&trial->history), turns = {0};
    add_without_rotations(trial->history.puzzle, &turns, &made);
    int count = 0;
    for (size_t i = 0; i < turns.count; i++)
        count += move_length(trial->history.puzzle, turns.moves[i]);
    alg_free(&turns);
    return count;
}
