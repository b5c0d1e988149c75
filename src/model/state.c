#include "model/state.h"

#include <string.h>

State state_solved(const Puzzle *puzzle)
{
    State state = {{0}};
    for (int place = 0; place < puzzle->place_count; place++)
        state.stickers[place] = puzzle->places[place].face;
    return state;
}

void state_turn(const Puzzle *puzzle, State *state, Move move)
{
    const State before = *state;
    const PlaceId *landing = puzzle->landing[move.axis][move_steps(puzzle, move)];
    const PlaceId *places = puzzle->by_layer[move.axis];
    int end = puzzle->layer_start[move.axis][move.last + 1];
    for (int i = puzzle->layer_start[move.axis][move.first]; i < end; i++)
        state->stickers[landing[places[i]]] = before.stickers[places[i]];
}

void state_permute(const Puzzle *puzzle, State *state, const Permutation *permutation)
{
    const State before = *state;
    for (int place = 0; place < puzzle->place_count; place++)
        state->stickers[permutation->landing[place]] = before.stickers[place];
}

void state_hold(const Puzzle *puzzle, State *state, int holding)
{
    const Holding *held = &puzzle->holdings[holding];
    for (int i = 0; i < held->rotation_count; i++)
        state_turn(puzzle, state, held->rotations[i]);
}

bool state_is_solved(const Puzzle *puzzle, const State *state)
{
    for (int place = 1; place < puzzle->place_count; place++)
        if (state->stickers[place] != state->stickers[place - 1] &&
            puzzle->places[place].face == puzzle->places[place - 1].face)
            return false;
    return true;
}

bool state_equal(const State *a, const State *b)
{
    return memcmp(a->stickers, b->stickers, sizeof a->stickers) == 0;
}

int state_holding_between(const Puzzle *puzzle, const State *from, const State *to)
{
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        State held = *from;
        state_hold(puzzle, &held, holding);
        if (state_equal(&held, to))
            return holding;
    }
    return -1;
}

Permutation permutation_identity(const Puzzle *puzzle)
{
    Permutation identity;
    memcpy(identity.landing, puzzle->landing[0][0], sizeof identity.landing);
    return identity;
}

void permutation_precede(const Puzzle *puzzle, Permutation *permutation, Move move)
{
    const PlaceId *landing = puzzle->landing[move.axis][move_steps(puzzle, move)];
    const PlaceId *places = puzzle->by_layer[move.axis];
    int first = puzzle->layer_start[move.axis][move.first];
    int end = puzzle->layer_start[move.axis][move.last + 1];
    PlaceId before[MAX_PLACES];
    memcpy(before, permutation->landing, puzzle->place_count * sizeof *before);
    for (int i = first; i < end; i++)
        permutation->landing[places[i]] = before[landing[places[i]]];
}

Permutation permutation_then(const Puzzle *puzzle, const Permutation *first,
                             const Permutation *second)
{
    Permutation both = {{0}};
    for (int place = 0; place < puzzle->place_count; place++)
        both.landing[place] = second->landing[first->landing[place]];
    return both;
}

Permutation permutation_inverse(const Puzzle *puzzle, const Permutation *permutation)
{
    Permutation inverse = {{0}};
    for (int place = 0; place < puzzle->place_count; place++)
        inverse.landing[permutation->landing[place]] = (PlaceId)place;
    return inverse;
}

Permutation permutation_power(const Puzzle *puzzle, const Permutation *permutation, uint64_t times)
{
    Permutation power = permutation_identity(puzzle), square = *permutation;
    for (; times; times /= 2) {
        if (times % 2)
            power = permutation_then(puzzle, &power, &square);
        if (times > 1)
            square = permutation_then(puzzle, &square, &square);
    }
    return power;
}
