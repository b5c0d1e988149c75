/* A big cube is reduced when each centre and each edge is whole, so that it is a 3x3 in effect. */
#pragma once

#include "notation/alg.h"

/* Adds at most 20 turns of outer faces that solve it, and spends `effort` times a few milliseconds
 * on making them fewer. False, with nothing added, where it is not reduced or has a parity. */
bool reduced_solve(const Puzzle *puzzle, const State *state, int effort, Alg *moves);

/* The same, but it also gives up where that effort finds none of at most `max_moves`. */
bool reduced_solve_within(const Puzzle *puzzle, const State *state, int max_moves, int effort,
                          Alg *moves);

/* The 3x3's place that a place of the big cube is part of. */
PlaceId reduced_place(const Puzzle *puzzle, PlaceId place);
/* The big cube's move that stands for one of the 3x3's. */
Move reduced_lift_move(const Puzzle *puzzle, Move move);
