#include "modes/train/trial.h"

#include "search/frame.h"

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

TrialHint trial_hint(const Trial *trial)
{
    const History *history = &trial->history;
    const Puzzle *puzzle = history->puzzle;
    const Alg *solution = &trial->drill->solution;
    TrialHint hint = {.strayed = true};
    State after = history->start;
    for (size_t i = 0; i < solution->count; i++) {
        Move move = solution->moves[i];
        state_turn(puzzle, &after, move);
        for (int steps = 1; steps < puzzle->step_count; steps++) {
            Move rest = move_with_amount(puzzle, move, steps);
            State reached = history->state;
            state_turn(puzzle, &reached, rest);
            if (state_equal(&reached, &after))
                hint = (TrialHint){.index = i, .next = rest};
        }
    }
    if (hint.strayed)
        hint.next = move_inverse(history->moves.moves[history->done - 1]);
    return hint;
}

int trial_face_turns(const Trial *trial)
{
    Alg made = history_moves(&trial->history), turns = {0};
    frame_add_unrotated(trial->history.puzzle, &turns, &made);
    int count = 0, last_layer = trial->history.puzzle->layer_count - 1;
    for (size_t i = 0; i < turns.count; i++)
        count += (turns.moves[i].first > 0) + (turns.moves[i].last < last_layer);
    alg_free(&turns);
    return count;
}
