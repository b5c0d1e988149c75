#include "search/holding.h"

State recolour_for_holding(const Puzzle *puzzle, const State *state, int holding)
{
    State renamed = *state;
    for (int place = 0; place < puzzle->place_count; place++)
        renamed.stickers[place] = puzzle->holdings[holding].face_landing[state->stickers[place]];
    return renamed;
}

static bool takes_far_half(const Puzzle *puzzle, Move move)
{
    return 2 * move.first == puzzle->layer_count && move.last == puzzle->layer_count - 1;
}

void add_without_rotations(const Puzzle *puzzle, Alg *alg, const Alg *moves)
{
    int undone = 0; /* The holding that takes back the rotations that were left out. */
    for (size_t i = 0; i < moves->count; i++) {
        Move move = move_as_held(puzzle, undone, moves->moves[i]);
        if (!move_is_rotation(puzzle, move) && !takes_far_half(puzzle, move)) {
            alg_add_merged(puzzle, alg, move);
            continue;
        }
        undone = holding_after(puzzle, undone, move_rotation(puzzle, move.axis, -move.amount));
        if (move.first > 0) {
            Move near_half = {move.axis, 0, (uint8_t)(move.first - 1), move.amount};
            alg_add_merged(puzzle, alg, move_inverse(near_half));
        }
    }
}
