#include "puzzles/skewb/numbering.h"

#include "puzzles/skewb/geometry.h"

/* R, U, L and B leave the top front right corner alone. The order of the three others in its tetrad
 * follows from the twists, so it is left out. Two in three numbers then belong to no position. */
Numbering skewb_numbering(const Puzzle *puzzle)
{
    CubieSet corners = cubie_set(puzzle, PIECE_CORNER), centres = cubie_set(puzzle, PIECE_CENTRE);
    uint32_t other_tetrad = 0;
    for (int slot = 0; slot < corners.count; slot++)
        other_tetrad |= (uint32_t)skewb_tetrad(puzzle, corners.slots[slot]) << slot;
    return (Numbering){
        .major = {corners, coordinate_twists(3, full_table_moving_slots(&corners), 0)},
        .minor = {corners, coordinate_even_order(other_tetrad)},
        .column = {centres, coordinate_even_order(first_slots(centres.count))}};
}
