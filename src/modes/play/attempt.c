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

Attempt attempt_copy(const Attempt *attempt)
{
    Attempt copy = *attempt;
    copy.scramble = copy.history.moves = (Alg){0};
    copy.timed_moves = (Text){0};
    alg_add_all(&copy.scramble, &attempt->scramble);
    alg_add_all(&copy.history.moves, &attempt->history.moves);
    text_add(&copy.timed_moves, text_string(&attempt->timed_moves));
    return copy;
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

void attempt_resume(Attempt *attempt, Milliseconds now)
{
    if (attempt->phase != ATTEMPT_READY && attempt->phase != ATTEMPT_HALTED)
        return;
    if (attempt->phase == ATTEMPT_READY)
        attempt->began_ranked = !attempt->marks;
    solve_clock_start(&attempt->clock, now);
    attempt->phase = ATTEMPT_RUNNING;
}

/* Fingers can roll over a few keys in 15 ms each, but nobody keeps up 30 turns a second. Only the
 * whole solve is judged, because a slow link delivers an honest one in bunches. */
static bool is_too_fast(size_t turns, Milliseconds time)
{
    enum { ROLLED_KEYS = 6, ROLLED_GAP = 15, SUSTAINED_GAP = 33 };
    int64_t rolled = turns < ROLLED_KEYS ? (int64_t)turns : ROLLED_KEYS;
    return time < (rolled - 1) * ROLLED_GAP + ((int64_t)turns - rolled) * SUSTAINED_GAP;
}

/* After a move: starts the clock, notes the move's time, and stops the clock once it is solved. */
static void time_move(Attempt *attempt, Move move, Milliseconds now)
{
    const Puzzle *puzzle = attempt->history.puzzle;
    if (attempt->phase == ATTEMPT_FREE || attempt->phase == ATTEMPT_FINISHED)
        return;
    if (!move_is_rotation(puzzle, move))
        attempt_resume(attempt, now);
    timed_move_format(puzzle, move, solve_clock_time(&attempt->clock, now), &attempt->timed_moves);
    if (!state_is_solved(puzzle, &attempt->history.state))
        return;
    solve_clock_stop(&attempt->clock, now);
    attempt->final_turns = attempt->history.turns;
    if (!attempt->marks && is_too_fast(attempt->final_turns, attempt->clock.time))
        attempt->marks = SOLVE_TOO_FAST;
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
    bool finished = attempt->phase == ATTEMPT_FINISHED;
    Record record = record_copy(&(Record){
        .series = attempt_series(puzzle->kind),
        .date = date,
        .time = time < LONGEST_TIME ? time : LONGEST_TIME,
        .penalty = finished ? attempt->clock.penalty : PENALTY_DNF,
        .marks = !finished && attempt->began_ranked ? 0 : attempt->marks,
        .scramble = text_string(&scramble),
        .moves = text_string(&attempt->timed_moves),
    });
    text_free(&scramble);
    return record;
}
