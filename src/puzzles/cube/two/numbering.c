#include "puzzles/cube/two/numbering.h"

/* R, U and F leave one corner alone, so seven are enough, and there are no other pieces. */
Numbering two_numbering(const Puzzle *puzzle)
{
    CubieSet corners = cubie_set(puzzle, PIECE_CORNER);
    uint32_t moving = full_table_moving_slots(&corners);
    return (Numbering){.major = {corners, coordinate_balanced_twists(3, moving)},
                       .minor = {corners, coordinate_twists(3, 0, 0)},
                       .column = {corners, coordinate_order(moving)}};
}
