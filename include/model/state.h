/* The stickers of a puzzle at one moment, and rearrangements of them. */
#pragma once

#include "model/move.h"

/* Each place holds the face that its sticker belongs to; `puzzle->faces[n].colour` is its colour.
 * Entries past the puzzle's places are 0. */
typedef union {
    uint8_t stickers[MAX_PLACES];
    char text[MAX_PLACES]; /* Instead, for a puzzle without layers: the state as it is printed. */
} State;

/* Where each place's sticker lands. Unlike a State, it tells stickers of one colour apart. */
typedef struct {
    PlaceId landing[MAX_PLACES];
} Permutation;

State state_solved(const Puzzle *puzzle);
void state_turn(const Puzzle *puzzle, State *state, Move move);
void state_permute(const Puzzle *puzzle, State *state, const Permutation *permutation);

/* Makes the holding's rotations. */
void state_hold(const Puzzle *puzzle, State *state, int holding);

/* One colour a face, however it is held. */
bool state_is_solved(const Puzzle *puzzle, const State *state);
bool state_equal(const State *a, const State *b);

/* The holding whose rotations turn `from` into `to`, or -1. */
int state_holding_between(const Puzzle *puzzle, const State *from, const State *to);

Permutation permutation_identity(const Puzzle *puzzle);

/* Puts a move in front of the permutation. Only the move's own places change, so it is quick. */
void permutation_precede(const Puzzle *puzzle, Permutation *permutation, Move move);

Permutation permutation_then(const Puzzle *puzzle, const Permutation *first,
                             const Permutation *second);
Permutation permutation_inverse(const Puzzle *puzzle, const Permutation *permutation);
Permutation permutation_power(const Puzzle *puzzle, const Permutation *permutation, uint64_t times);
