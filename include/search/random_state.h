/* Positions drawn by chance, piece by piece. Every --seed depends on how they use the generator. */
#pragma once

#include "base/random.h"
#include "model/state.h"

/* For a puzzle whose only laws are a cube's: twists add up to whole turns, and the edges' order is
 * as odd as the corners'. Each position is equally likely, with anchored pieces in their own slots.
 */
State random_state(const Puzzle *puzzle, Random *random);
