#include "modes/play/attempt.h"

#include "notation/notation.h"

Attempt attempt_create(const Puzzle *puzzle, const Alg *scramble, unsigned marks, Milliseconds now)
{
    State start = alg_state(puzzle, scramble);
    Attempt attempt = {.phase = state_is_solved(puzzle, &start) ? ATTEMPT_FREE : ATTEMPT_READY,
                       .marks = marks,
                       .clock.since = now};
    history_reset(&attempt.history, puzzle, &start);
    alg_add_all(&attempt.scramble, scramble);
    return attempt;
}

void attempt_free(Attempt *attempt)
{
    history_free(&attempt->history);
    alg_free(&attempt->scramble);
    text_free(&attempt->timed_moves);
}

Attempt attempt_again(const Attempt *attempt, Milliseconds now)
{
    bool untried = attempt->phase == ATTEMPT_READY;
    Attempt again = attempt_create(attempt->history.puzzle, &attempt->scramble,
                                   attempt->marks | (untried ? 0 : SOLVE_RETRIED),
                                   untried ? attempt->clock.since : now);
    again.clock.inspecting = attempt->clock.inspecting;
    return again;
}

bool attempt_is_under_way(const Attempt *attempt)
{
    return attempt->phase == ATTEMPT_RUNNING || attempt->phase == ATTEMPT_HALTED;
}

void attempt_mark(Attempt *attempt, unsigned marks)
{
    if (attempt->phase != ATTEMPT_FINISHED)
        attempt->marks |= marks;
}

void attempt_pause(Attempt *attempt, Milliseconds now)
{
    if (attempt->phase != ATTEMPT_RUNNING)
        return;
    solve_clock_stop(&attempt->clock, now);
    attempt->phase = ATTEMPT_HALTED;
    attempt->marks |= SOLVE_PAUSED;
}

void attempt_go_on(Attempt *attempt, Milliseconds now)
{
    if (attempt->phase != ATTEMPT_READY && attempt->phase != ATTEMPT_HALTED)
        return;
    solve_clock_start(&attempt->clock, now);
    attempt->phase = ATTEMPT_RUNNING;
}

/* Lets the clock see a move that has just been made. */
static void time_move(Attempt *attempt, Move move, Milliseconds now)
{
    const Puzzle *puzzle = attempt->history.puzzle;
    if (attempt->phase == ATTEMPT_FREE || attempt->phase == ATTEMPT_FINISHED)
        return;
    if (!move_is_rotation(puzzle, move))
        attempt_go_on(attempt, now);
    timed_move_format(puzzle, move, solve_clock_time(&attempt->clock, now), &attempt->timed_moves);
    if (!state_is_solved(puzzle, &attempt->history.state))
        return;
    solve_clock_stop(&attempt->clock, now);
    attempt->final_turns = attempt->history.turns;
    attempt->phase = ATTEMPT_FINISHED;
}

void attempt_turn(Attempt *attempt, Move move, Milliseconds now)
{
    history_turn(&attempt->history, move);
    time_move(attempt, move, now);
}

bool attempt_undo(Attempt *attempt, Move *made, Milliseconds now)
{
    if (!history_undo(&attempt->history, made))
        return false;
    time_move(attempt, *made, now);
    return true;
}

bool attempt_redo(Attempt *attempt, Move *made, Milliseconds now)
{
    if (!history_redo(&attempt->history, made))
        return false;
    time_move(attempt, *made, now);
    return true;
}

Series attempt_series(PuzzleKind kind)
{
    return (Series){.puzzle = kind, .source = SOURCE_GAME};
}

Record attempt_record(const Attempt *attempt, Milliseconds now, Milliseconds date)
{
    const Puzzle *puzzle = attempt->history.puzzle;
    Text scramble = {0};
    alg_format(puzzle, &attempt->scramble, &scramble);
    Milliseconds time = solve_clock_time(&attempt->clock, now);
    Record record = record_copy(&(Record){
        .series = attempt_series(puzzle->kind),
        .date = date,
        .time = time < LONGEST_TIME ? time : LONGEST_TIME,
        .penalty = attempt->phase == ATTEMPT_FINISHED ? attempt->clock.penalty : PENALTY_DNF,
        .marks = attempt->marks,
        .scramble = text_string(&scramble),
        .moves = text_string(&attempt->timed_moves),
    });
    text_free(&scramble);
    return record;
}
