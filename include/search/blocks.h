/* The turns that competitions count as one move: a block of layers on one side of a cut. Cut n of
 * an axis lies between its layers n and n + 1. */
#pragma once

#include "model/move.h"

/* Turns the smaller side of a cube's cut, so that the side at the axis's tip gains `steps` on the
 * other: R, Rw, L. On the pyraminx it is always the side at the tip: u, U. */
static inline Move block_turn(const Puzzle *puzzle, int axis, int cut, int steps)
{
    bool near_tip = puzzle->shape == SHAPE_PYRAMID || 2 * (cut + 1) <= puzzle->layer_count;
    Move block = {.axis = (uint8_t)axis,
                  .first = (uint8_t)(near_tip ? 0 : cut + 1),
                  .last = (uint8_t)(near_tip ? cut : puzzle->layer_count - 1)};
    Move turn = move_with_amount(puzzle, block, steps);
    return near_tip ? turn : move_inverse(turn);
}
