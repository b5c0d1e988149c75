#include "puzzles/cube/big/move_set.h"

#include "puzzles/cube/geometry.h"

#include <string.h>

const MoveSet any_moves = {{"RUF", "RUF", ""}};
const MoveSet keeping_sides = {{"RUF", "Ruf", ""}};
const MoveSet keeping_axes = {{"RUF", "ruf", ""}};
const MoveSet keeping_orientation = {{"rUF", "ruf", ""}};
const MoveSet keeping_belt = {{"rUf", "rf", ""}};
const MoveSet keeping_reduction = {{"rUf", "", ""}};

const MoveSet keeping_inner_sides = {{"RUF", "RUF", "Ruf"}};
const MoveSet keeping_inner_axes = {{"RUF", "Ruf", "ruf"}};
const MoveSet keeping_all_axes = {{"RUF", "ruf", "ruf"}};
const MoveSet keeping_blocks = {{"RUF", "", "ruf"}};

MoveList move_set_list(const Puzzle *seven, const MoveSet *set, bool inner)
{
    MoveList list = {0};
    for (int depth = 0; depth < BLOCK_DEPTHS; depth++) {
        int last = inner && depth == 1 ? 2 : depth;
        for (int face = 0; face < CUBE_FACES; face++) {
            bool any = strchr(set->axes[depth], "URF"[face % CUBE_AXES]);
            bool half = strchr(set->axes[depth], "urf"[face % CUBE_AXES]);
            for (int steps = 1; steps < CUBE_STEPS; steps++)
                if (any || (half && steps == 2))
                    list.moves[list.count++] = move_of_face(seven, face, 0, last, steps);
        }
    }
    return list;
}
