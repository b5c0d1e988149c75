#include "teach/place_set.h"

#include <string.h>

bool place_set_is_empty(const PlaceSet *set)
{
    return memcmp(set, &(PlaceSet){0}, sizeof *set) == 0;
}

void place_set_add_piece(const Puzzle *puzzle, PlaceSet *set, PlaceId place)
{
    const Piece *piece = puzzle_piece_at(puzzle, place);
    for (int i = 0; i < piece->place_count; i++)
        place_set_add(set, piece->places[i]);
}

PlaceSet place_set_moved(const Puzzle *puzzle, const PlaceSet *set, Move move)
{
    PlaceSet moved = {0};
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (place_set_has(set, place))
            place_set_add(&moved, move_landing(puzzle, move, place));
    return moved;
}

void place_set_add_all(PlaceSet *set, const PlaceSet *more)
{
    for (size_t i = 0; i < sizeof set->bits; i++)
        set->bits[i] |= more->bits[i];
}
