#include "notation/alg.h"

#include "base/memory.h"
#include "notation/metric.h"

#include <stdlib.h>
#include <string.h>

void alg_free(Alg *alg)
{
    free(alg->moves);
    *alg = (Alg){0};
}

void alg_add(Alg *alg, Move move)
{
    alg->moves = reserve(alg->moves, &alg->capacity, alg->count + 1, sizeof move);
    alg->moves[alg->count++] = move;
}

void alg_add_all(Alg *alg, const Alg *more)
{
    if (more->count == 0)
        return;
    alg->moves = reserve(alg->moves, &alg->capacity, alg->count + more->count, sizeof(Move));
    memcpy(alg->moves + alg->count, more->moves, more->count * sizeof(Move));
    alg->count += more->count;
}

void alg_add_inverse(Alg *alg, const Alg *more)
{
    for (size_t i = more->count; i-- > 0;)
        alg_add(alg, move_inverse(more->moves[i]));
}

void alg_add_merged(const Puzzle *puzzle, Alg *alg, Move move)
{
    ptrdiff_t at = move_to_merge_with(alg->moves, alg->count, move);
    if (at < 0) {
        alg_add(alg, move);
        return;
    }
    Move *earlier = &alg->moves[at];
    *earlier = move_with_amount(puzzle, move, earlier->amount + move.amount);
    if (earlier->amount == 0)
        memmove(earlier, earlier + 1, (--alg->count - (size_t)at) * sizeof move);
}

void alg_add_by_slices(const Puzzle *puzzle, Alg *alg, Move move)
{
    bool inner = move.first > 0 && move.last < puzzle->layer_count - 1;
    for (; inner && move.first < move.last; move.first++)
        alg_add(alg, (Move){move.axis, move.first, move.first, move.amount});
    alg_add(alg, move);
}

void alg_add_holding(const Puzzle *puzzle, Alg *alg, int holding)
{
    for (int i = 0; i < puzzle->holdings[holding].rotation_count; i++)
        alg_add(alg, puzzle->holdings[holding].rotations[i]);
}

void alg_apply(const Puzzle *puzzle, const Alg *alg, State *state)
{
    for (size_t i = 0; i < alg->count; i++)
        state_turn(puzzle, state, alg->moves[i]);
}

State alg_state(const Puzzle *puzzle, const Alg *alg)
{
    State state = state_solved(puzzle);
    alg_apply(puzzle, alg, &state);
    return state;
}

size_t alg_turn_count(const Puzzle *puzzle, const Alg *alg)
{
    return (size_t)metric_length(puzzle, METRIC_STM, alg);
}

size_t alg_length(const Puzzle *puzzle, const Alg *alg)
{
    return (size_t)metric_length(puzzle, METRIC_HTM, alg);
}
