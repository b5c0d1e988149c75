#include "modes/replay/replay.h"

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

/* A typed solution has no times and follows no method, so it is played as one even run of moves. */
static void pace_evenly(Replay *replay)
{
    enum { MOVE_TIME = 600 };
    for (size_t i = 0; i < replay->moves.alg.count; i++)
        replay->moves.times[i] = (Milliseconds)i * MOVE_TIME;
    replay->splits.steps[0].end_move = replay->moves.alg.count;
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
    replay->start = alg_state(replay->puzzle, &replay->scramble);
    replay->turns = alg_turn_count(replay->puzzle, &replay->moves.alg);
    replay->counts_moves = series_event(&record->series).unit == UNIT_MOVES;
    if (replay->counts_moves)
        pace_evenly(replay);
    else if (replay->moves.alg.count > 0)
        replay->splits = splits_of_moves(replay->puzzle, &replay->start, &replay->moves);
    else
        replay->splits = splits_of_phases(record);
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
    free(replay->puzzle);
    *replay = (Replay){0};
}

Alg replay_step_moves(const Replay *replay, const Split *step)
{
    size_t count = step->end_move - step->first_move;
    return (Alg){.moves = count ? replay->moves.alg.moves + step->first_move : NULL,
                 .count = count};
}

double turns_a_second(size_t turns, Milliseconds time)
{
    return time > 0 ? 1000.0 * (double)turns / (double)time : 0;
}

/* Of all that is in moves, only the space and the prime are not allowed in an address. */
static void add_parameter(const Puzzle *puzzle, const char *name, const Alg *alg, Text *link)
{
    Text moves = {0};
    for (size_t i = 0; i < alg->count; i++) {
        text_add(&moves, i == 0 ? name : " ");
        move_format_for_twizzle(puzzle, alg->moves[i], &moves);
    }
    for (const char *letter = text_string(&moves); *letter; letter++)
        if (*letter == '\'' || *letter == ' ')
            text_add(link, *letter == ' ' ? "+" : "%27");
        else
            text_add_bytes(link, letter, 1);
    text_free(&moves);
}

void replay_link(const Replay *replay, Text *link)
{
    const Puzzle *puzzle = replay->puzzle;
    text_printf(link, "https://alpha.twizzle.net/edit/?puzzle=%s", puzzle->type->twizzle_name);
    add_parameter(puzzle, "&setup-alg=", &replay->scramble, link);
    add_parameter(puzzle, "&alg=", &replay->moves.alg, link);
}
