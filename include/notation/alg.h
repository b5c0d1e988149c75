/* A list of moves. A zeroed Alg is empty. */
#pragma once

#include "model/state.h"

typedef struct {
    Move *moves;
    size_t count, capacity;
} Alg;

/* The moves from `first` up to `end`. They are borrowed: do not change or free them. */
static inline Alg alg_part(const Alg *alg, size_t first, size_t end)
{
    return (Alg){first < end ? alg->moves + first : NULL, end - first, 0};
}

void alg_free(Alg *alg);
void alg_add(Alg *alg, Move move);
void alg_add_all(Alg *alg, const Alg *more);
void alg_add_inverse(Alg *alg, const Alg *more);

/* Adds the move, joining it with an earlier turn of the same layers where only turns about the
 * same axis lie between: R L R' leaves L. */
void alg_add_merged(const Puzzle *puzzle, Alg *alg, Move move);

/* Adds the move. A block of inner layers is added one layer at a time, because no key or common
 * name turns several of them at once. */
void alg_add_by_slices(const Puzzle *puzzle, Alg *alg, Move move);

/* Adds the rotations that lead to a holding. */
void alg_add_holding(const Puzzle *puzzle, Alg *alg, int holding);

void alg_apply(const Puzzle *puzzle, const Alg *alg, State *state);

/* The state that the moves give from solved. */
State alg_state(const Puzzle *puzzle, const Alg *alg);

/* As competitions count: see move_length. */
size_t alg_length(const Puzzle *puzzle, const Alg *alg);
/* Moves other than rotations. */
size_t alg_turn_count(const Puzzle *puzzle, const Alg *alg);
