#include "modes/train/drill_attempt.h"

#include "search/holding.h"

DrillAttempt drill_attempt_begin(const Puzzle *puzzle, const Drill *drill, const State *start,
                                 Milliseconds now)
{
    DrillAttempt attempt = {.drill = drill,
                            .bottom = drill_bottom(puzzle, drill, start),
                            .clock = {.running = true, .since = now}};
    history_reset(&attempt.history, puzzle, start);
    return attempt;
}

void drill_attempt_free(DrillAttempt *attempt)
{
    history_free(&attempt->history);
}

bool drill_attempt_turn(DrillAttempt *attempt, Move move, Milliseconds now)
{
    History *history = &attempt->history;
    if (!attempt->turned && !move_is_rotation(history->puzzle, move)) {
        /* A cross is planned during inspection, which is free. */
        Milliseconds look = attempt->drill->goal ? LONGEST_LOOK : 0;
        attempt->clock.since = now - sooner(solve_clock_time(&attempt->clock, now), look);
        attempt->turned = true;
    }
    history_turn(history, move);
    if (attempt->done ||
        !drill_is_done(history->puzzle, attempt->drill, &history->state, attempt->bottom))
        return false;
    attempt->done = true;
    solve_clock_stop(&attempt->clock, now);
    return true;
}

Follower drill_attempt_follower(const DrillAttempt *attempt)
{
    const History *history = &attempt->history;
    Follower follower = follower_start(history->puzzle, &history->start, attempt->drill->solution);
    follower.any_amount = true;
    follower_jump(&follower, &history->state);
    return follower;
}

int drill_attempt_face_turns(const DrillAttempt *attempt)
{
    Alg made = history_moves(&attempt->history), turns = {0};
    add_without_rotations(attempt->history.puzzle, &turns, &made);
    int count = (int)alg_length(attempt->history.puzzle, &turns);
    alg_free(&turns);
    return count;
}
