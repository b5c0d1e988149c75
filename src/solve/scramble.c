#include "solve/scramble.h"

#include "solve/blocks.h"

enum { MOVES_FOR_EACH_INNER_LAYER = 20 };

void scramble_random_moves(const Puzzle *puzzle, Random *random, int count, Alg *scramble)
{
    int first_cut = puzzle->shape == SHAPE_PYRAMID ? 1 : 0; /* Tips mix nothing. */
    int cut_count = puzzle->layer_count - 1 - first_cut;
    int last_axis = -1;
    unsigned cuts_turned = 0; /* Since the axis last changed. */
    while (count > 0) {
        int axis = (int)random_below(random, puzzle->axis_count);
        int cut = first_cut + (int)random_below(random, cut_count);
        if (axis != last_axis)
            cuts_turned = 0;
        if (cuts_turned >> cut & 1)
            continue;
        last_axis = axis;
        cuts_turned |= 1U << cut;
        int steps = 1 + (int)random_below(random, puzzle->step_count - 1);
        alg_add(scramble, block_turn(puzzle, axis, cut, steps));
        count--;
    }
}

void scramble_draw(const Puzzle *puzzle, Random *random, Alg *scramble)
{
    int inner_layers = puzzle->layer_count > 3 ? puzzle->layer_count - 2 : 1;
    scramble_random_moves(puzzle, random, MOVES_FOR_EACH_INNER_LAYER * inner_layers, scramble);
}
