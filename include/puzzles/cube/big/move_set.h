/* The moves that a phase allows on the 7x7. The 6x6 is a 7x7 without its middle layers, and the 5x5
 * one without its third and fifth, so the same moves serve all three. */
#pragma once

#include "model/move.h"

/* MOST_MOVES is 54, rounded up to whole vectors. */
enum { LARGEST_CUBE = 7, BLOCK_DEPTHS = 3, MOST_MOVES = 56 };

/* For blocks of one, two and three layers, the axes that they may turn about: "R" allows any turn
 * on the right and the left, and "r" only half turns. */
typedef struct {
    const char *axes[BLOCK_DEPTHS];
} MoveSet;

typedef struct {
    int count;
    Move moves[MOST_MOVES];
} MoveList;

/* With `inner`, blocks of three layers take the place of those of two. */
MoveList move_set_list(const Puzzle *seven, const MoveSet *set, bool inner);

/* The 5x5's, where each set lies within the one before and keeps what its phase has achieved. */
extern const MoveSet any_moves, keeping_sides, keeping_axes, keeping_orientation, keeping_belt,
    keeping_reduction;
/* For the obliques of the larger two. */
extern const MoveSet keeping_inner_sides, keeping_inner_axes, keeping_all_axes, keeping_blocks;
