#include "puzzles/pyraminx/numbering.h"

Numbering pyraminx_numbering(const Puzzle *puzzle)
{
    CubieSet centres = cubie_set(puzzle, PIECE_CENTRE), edges = cubie_set(puzzle, PIECE_EDGE);
    return (Numbering){.major = {centres, coordinate_twists(3, first_slots(centres.count), 0)},
                       .minor = {edges, coordinate_balanced_twists(2, first_slots(edges.count))},
                       .column = {edges, coordinate_even_order(first_slots(edges.count))}};
}
