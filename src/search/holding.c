#include "search/holding.h"

#include "base/number.h"
#include "search/blocks.h"

State recolour_for_holding(const Puzzle *puzzle, const State *state, int holding)
{
    State renamed = *state;
    for (int place = 0; place < puzzle->place_count; place++)
        renamed.stickers[place] = puzzle->holdings[holding].face_landing[state->stickers[place]];
    return renamed;
}

void add_as_blocks(const Puzzle *puzzle, Alg *alg, Move move)
{
    int tip_steps = move.first == 0 ? move.amount : 0;
    for (int cut = 0; cut < puzzle->axes[move.axis].layer_count - 1; cut++) {
        int gain = cut == move.last ? move.amount : cut + 1 == move.first ? -move.amount : 0;
        if (gain == 0)
            continue;
        Move block = block_turn(puzzle, move.axis, cut, gain);
        alg_add(alg, block);
        tip_steps -= block.first == 0 ? block.amount : 0;
    }
    Move rotation = move_rotation(puzzle, move.axis, tip_steps);
    if (rotation.amount)
        alg_add(alg, rotation);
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

static int cut_of(Move block)
{
    return block.first == 0 ? block.last : block.first - 1;
}

static int steps_of_layer(Move move, int layer)
{
    return layer >= move.first && layer <= move.last ? move.amount : 0;
}

/* Where the two make such a slice, adds it and the rotation that is left over. */
static bool add_as_slice(const Puzzle *puzzle, Alg *alg, Move a, Move b, int thickest)
{
    int first = min_int(cut_of(a), cut_of(b)) + 1, last = max_int(cut_of(a), cut_of(b));
    if (a.axis != b.axis || move_length(puzzle, a) != 1 || move_length(puzzle, b) != 1 ||
        first > last || last - first >= thickest)
        return false;
    int near = steps_of_layer(a, first - 1) + steps_of_layer(b, first - 1);
    int between = steps_of_layer(a, first) + steps_of_layer(b, first);
    int far = steps_of_layer(a, last + 1) + steps_of_layer(b, last + 1);
    if ((near - far) % puzzle->step_count)
        return false;
    Move slice = {.axis = a.axis, .first = (uint8_t)first, .last = (uint8_t)last};
    alg_add(alg, move_with_amount(puzzle, slice, between - near));
    if (near % puzzle->step_count)
        alg_add(alg, move_rotation(puzzle, a.axis, near));
    return true;
}

void add_with_slices(const Puzzle *puzzle, Alg *alg, const Alg *moves, int thickest)
{
    Alg sliced = {0};
    for (size_t i = 0; i < moves->count; i++)
        if (i + 1 < moves->count &&
            add_as_slice(puzzle, &sliced, moves->moves[i], moves->moves[i + 1], thickest))
            i++;
        else
            alg_add(&sliced, moves->moves[i]);
    add_without_rotations(puzzle, alg, &sliced);
    alg_free(&sliced);
}
