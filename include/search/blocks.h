/* The turns that competitions count as one move: a block of layers on one side of a cut. Cut n of
 * an axis lies between its layers n and n + 1. */
#pragma once

#include "model/move.h"

/* Turns the smaller side of a cut, so that the side at the axis's tip gains `steps` on the other:
 * R, Rw or L on a cube, and u or U on the pyraminx. */
static inline Move block_turn(const Puzzle *puzzle, int axis, int cut, int steps)
{
    bool near_tip = 2 * puzzle->layer_start[axis][cut + 1] <= puzzle->place_count;
    Move block = {.axis = (uint8_t)axis,
                  .first = (uint8_t)(near_tip ? 0 : cut + 1),
                  .last = (uint8_t)(near_tip ? cut : puzzle->layer_count - 1)};
    Move turn = move_with_amount(puzzle, block, steps);
    return near_tip ? turn : move_inverse(turn);
}

/* The turns along each axis's last cut, which on a small puzzle reach every position, are numbered
 * by axis and then by steps. */
static inline int deep_turn_count(const Puzzle *puzzle)
{
    return puzzle->axis_count * (puzzle->step_count - 1);
}

static inline Move deep_turn(const Puzzle *puzzle, int number)
{
    int amounts = puzzle->step_count - 1;
    return block_turn(puzzle, number / amounts, puzzle->layer_count - 2, number % amounts + 1);
}
