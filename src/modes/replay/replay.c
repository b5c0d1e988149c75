#include "modes/replay/replay.h"

#include "base/memory.h"
#include "modes/replay/link.h"
#include "notation/notation.h"
#include "puzzles/list.h"
#include "puzzles/mechanism.h"

#include <stdlib.h>

static bool read_moves(Replay *replay, Error *error)
{
    const Record *record = &replay->record;
    Error cause;
    if (!alg_parse(replay->puzzle, record->scramble, &replay->scramble, &cause))
        return FAIL(error, "the scramble of solve %zu cannot be read: %s", record->number,
                    cause.message);
    if (!timed_moves_parse(replay->puzzle, record->moves, &replay->moves, &cause))
        return FAIL(error, "the moves of solve %zu cannot be read: %s", record->number,
                    cause.message);
    return true;
}

void pace_evenly(TimedMoves *moves)
{
    enum { MOVE_TIME = 600 };
    moves->times =
        reserve(moves->times, &moves->capacity, moves->alg.count + 1, sizeof *moves->times);
    for (size_t i = 0; i < moves->alg.count; i++)
        moves->times[i] = (Milliseconds)i * MOVE_TIME;
}

static void work_out_figures(Replay *replay)
{
    const Puzzle *puzzle = replay->puzzle;
    State end = replay->start = alg_state(puzzle, &replay->scramble);
    alg_apply(puzzle, &replay->moves.alg, &end);
    replay->ends_solved = state_is_solved(puzzle, &end);
    replay->turns = alg_turn_count(puzzle, &replay->moves.alg);
    if (!replay->is_timed)
        pace_evenly(&replay->moves);
    if (replay->moves.alg.count == 0)
        replay->splits = splits_of_phases(&replay->record);
    /* Without steps, all of the moves are still played and shown as one. */
    if (replay->splits.count == 0)
        replay->splits.steps[0].end_move = replay->moves.alg.count;
}

void replay_find_steps(Replay *replay)
{
    if (replay->moves.alg.count > 0 && !replay->counts_moves && replay->puzzle->type->methods)
        replay->splits = splits_of_moves(replay->puzzle, &replay->start, &replay->moves);
}

bool replay_open(const Record *record, Replay *replay, Error *error)
{
    *replay = (Replay){0};
    if (record->series.puzzle == PUZZLE_OTHER)
        return FAIL(error, "solve %zu is of %s, a puzzle that cannot be shown", record->number,
                    series_event_title(&record->series));
    if (puzzle_type(record->series.puzzle)->mechanism)
        return mechanism_refuse(puzzle_type(record->series.puzzle), error);
    replay->record = record_copy(record);
    replay->puzzle = puzzle_create(record->series.puzzle);
    if (!read_moves(replay, error)) {
        replay_free(replay);
        return false;
    }
    replay->counts_moves = series_event(&record->series).unit == UNIT_MOVES;
    replay->is_timed = !replay->counts_moves;
    work_out_figures(replay);
    return true;
}

bool record_is_unfinished(const Record *record)
{
    Replay replay;
    if (record->series.source != SOURCE_GAME || !replay_open(record, &replay, &(Error){0}))
        return false;
    bool is_finished = replay.ends_solved && replay.moves.alg.count > 0;
    replay_free(&replay);
    return !is_finished;
}

static bool blame(const char *part, Error *error)
{
    Error cause = *error;
    return FAIL_AT(error, cause.offset, cause.length, "in the %s, %.480s", part, cause.message);
}

static bool read_written(const WrittenSolve *solve, Replay *replay, Error *error,
                         const char **culprit)
{
    *replay = (Replay){.is_written = true};
    *culprit = NULL;
    if (puzzle_type(solve->puzzle)->mechanism)
        return mechanism_refuse(puzzle_type(solve->puzzle), error);
    replay->puzzle = puzzle_create(solve->puzzle);
    *culprit = text_string(&solve->scramble);
    if (!alg_parse(replay->puzzle, *culprit, &replay->scramble, error))
        return blame("scramble", error);
    *culprit = text_string(&solve->solution);
    if (!commented_moves_parse(replay->puzzle, *culprit, &replay->moves, &replay->comments,
                               &replay->is_timed, error))
        return blame("solution", error);
    if (solve->scramble_is_end || replay->scramble.count == 0)
        alg_add_inverse(&replay->scramble, &replay->moves.alg);
    return replay->moves.alg.count > 0 || FAIL(error, "the solution has no moves");
}

bool replay_can_open(const WrittenSolve *solve, Error *error)
{
    Replay replay;
    const char *culprit;
    bool read = read_written(solve, &replay, error, &culprit);
    replay_free(&replay);
    return read;
}

bool replay_open_written(const WrittenSolve *solve, Replay *replay, Error *error,
                         const char **culprit)
{
    if (!read_written(solve, replay, error, culprit)) {
        replay_free(replay);
        return false;
    }
    const TimedMoves *moves = &replay->moves;
    replay->record =
        record_copy(&(Record){.series.puzzle = solve->puzzle,
                              .time = replay->is_timed ? moves->times[moves->alg.count - 1] : 0,
                              .comment = text_string(&solve->title)});
    work_out_figures(replay);
    return true;
}

TimeName replay_result_name(const Replay *replay)
{
    return record_result_name(&replay->record, series_event(&replay->record.series).unit);
}

void replay_free(Replay *replay)
{
    record_free(&replay->record);
    alg_free(&replay->scramble);
    timed_moves_free(&replay->moves);
    comments_free(&replay->comments);
    free((Puzzle *)replay->puzzle);
    *replay = (Replay){0};
}

double turns_a_second(size_t turns, Milliseconds time)
{
    return time > 0 ? 1000.0 * (double)turns / (double)time : 0;
}

void replay_link(const Replay *replay, Text *link)
{
    link_format(replay->puzzle, &replay->scramble, &replay->moves.alg, &replay->comments, link);
}

void replay_title(const Replay *replay, Text *title)
{
    if (!replay->is_written)
        text_printf(title, "Solve %zu", replay->record.number);
    else
        text_add_safe(title, *replay->record.comment ? replay->record.comment : "A written solve");
}
