#include "modes/history.h"

void history_reset(History *history, const Puzzle *puzzle, const State *start)
{
    history->puzzle = puzzle;
    history->state = history->start = *start;
    history->moves.count = history->done = history->turns = 0;
}

void history_free(History *history)
{
    alg_free(&history->moves);
    history->done = history->turns = 0;
}

void history_turn(History *history, Move move)
{
    history->moves.count = history->done;
    alg_add(&history->moves, move);
    history_redo(history, &move);
}

bool history_undo(History *history, Move *made)
{
    if (history->done == 0)
        return false;
    *made = move_inverse(history->moves.moves[--history->done]);
    history->turns -= !move_is_rotation(history->puzzle, *made);
    state_turn(history->puzzle, &history->state, *made);
    return true;
}

bool history_redo(History *history, Move *made)
{
    if (history->done == history->moves.count)
        return false;
    *made = history->moves.moves[history->done++];
    history->turns += !move_is_rotation(history->puzzle, *made);
    state_turn(history->puzzle, &history->state, *made);
    return true;
}

Alg history_moves(const History *history)
{
    return (Alg){history->moves.moves, history->done, 0};
}
