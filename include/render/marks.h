/* What a picture shows besides the stickers' colours. */
#pragma once

#include "model/outline.h"

enum {
    MARK_PIECE = 1, /* The piece that a hint is about. */
    MARK_GOAL = 2,  /* Where it goes. */
    MARK_SUSPECT = 4,
    MARK_CURSOR = 8,
    MARK_GREY = 16,  /* Its colour is hidden: it does not matter, or is not painted yet. */
    MARK_FADED = 32, /* Its colour is subdued, so that others stand out. */
};

/* Zeroed, it is a plain picture. */
typedef struct {
    uint8_t places[MAX_PLACES]; /* MARK_ bits. */
    Move arrow;                 /* The turn or rotation to make; none where its amount is 0. */
    bool from_below;            /* The 3D view shows the bottom face instead of the top. */
    bool no_face_letters;
} Marks;

/* Marks each of a slot's places. */
static inline void marks_add_slot(Marks *marks, const Puzzle *puzzle, PieceId slot, uint8_t mark)
{
    const Piece *piece = &puzzle->pieces[slot];
    for (int i = 0; i < piece->place_count; i++)
        marks->places[piece->places[i]] |= mark;
}

static inline bool marks_have_hint(const Puzzle *puzzle, const Marks *marks)
{
    for (int place = 0; place < puzzle->place_count; place++)
        if (marks->places[place] & (MARK_PIECE | MARK_GOAL))
            return true;
    return false;
}
