/* Positions drawn by chance, piece by piece. Every --seed depends on how they use the generator. */
#pragma once

#include "base/random.h"
#include "model/state.h"

/* Each possible position of a 2x2, 3x3, 4x4 or pyraminx is equally likely. Anchored pieces are in
 * their own slots. */
State random_state(const Puzzle *puzzle, Random *random);
