/* A set of a puzzle's places. A zeroed one is empty. */
#pragma once

#include "model/move.h"

typedef struct {
    uint8_t bits[(MAX_PLACES + 7) / 8];
} PlaceSet;

static inline bool place_set_has(const PlaceSet *set, PlaceId place)
{
    return (set->bits[place / 8] >> (place % 8)) & 1;
}

static inline void place_set_add(PlaceSet *set, PlaceId place)
{
    set->bits[place / 8] |= (uint8_t)(1 << (place % 8));
}

bool place_set_is_empty(const PlaceSet *set);

void place_set_add_all(PlaceSet *set, const PlaceSet *more);

/* Adds every place of the piece that `place` is on. */
void place_set_add_piece(const Puzzle *puzzle, PlaceSet *set, PlaceId place);

/* Where the stickers at these places are after the move. */
PlaceSet place_set_moved(const Puzzle *puzzle, const PlaceSet *set, Move move);
