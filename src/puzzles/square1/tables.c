#include "puzzles/square1/tables.h"

#include <stdlib.h>

Sq1Shape sq1_shape(Sq1State state)
{
    Sq1Shape shape = 0;
    for (int slot = 0; slot < SQ1_LAYERS * SQ1_SLOTS; slot++)
        if (sq1_piece(state.layers[slot / SQ1_SLOTS], slot % SQ1_SLOTS) < SQ1_CORNERS)
            shape |= 1U << slot;
    return shape;
}

Sq1State sq1_fill_shape(Sq1Shape shape, const uint8_t *corners, const uint8_t *edges)
{
    Sq1State state = {0};
    for (int slot = 0; slot < SQ1_LAYERS * SQ1_SLOTS;) {
        bool is_corner = shape >> slot & 1;
        Sq1Layer slots = is_corner ? 0x11U * *corners++ : (unsigned)SQ1_CORNERS + *edges++;
        state.layers[slot / SQ1_SLOTS] |= slots << SQ1_SLOT_BITS * (slot % SQ1_SLOTS);
        slot += 1 + is_corner;
    }
    return state;
}

/* The parity of the corners' order plus that of the edges'. */
static int parity_of(Sq1State state)
{
    int parity = 0;
    unsigned seen = 0;
    for (int slot = 0; slot < SQ1_LAYERS * SQ1_SLOTS; slot++) {
        int piece = sq1_piece(state.layers[slot / SQ1_SLOTS], slot % SQ1_SLOTS);
        unsigned same_kind = piece < SQ1_CORNERS ? 0x00FF : 0xFF00;
        if (!(seen >> piece & 1))
            parity ^= __builtin_parity((seen & same_kind) >> piece);
        seen |= 1U << piece;
    }
    return parity;
}

static int compare_shapes(const void *a, const void *b)
{
    return (int)*(const Sq1Shape *)a - (int)*(const Sq1Shape *)b;
}

int sq1_shape_coordinate(const Sq1Tables *tables, Sq1State state)
{
    Sq1Shape shape = sq1_shape(state);
    const Sq1Shape *found =
        bsearch(&shape, tables->shapes, SQ1_SHAPES, sizeof shape, compare_shapes);
    return 2 * (int)(found - tables->shapes) + parity_of(state);
}

int sq1_rank(const uint8_t pieces[SQ1_CORNERS])
{
    uint32_t smaller_left = 0x76543210; /* Four bits for each piece. */
    int rank = 0;
    for (int i = 0; i < SQ1_CORNERS - 1; i++) {
        rank = rank * (SQ1_CORNERS - i) + (int)(smaller_left >> 4 * pieces[i] & 7);
        smaller_left -= 0x11111110U << 4 * pieces[i];
    }
    return rank;
}

Sq1Square sq1_square(const Sq1Tables *tables, Sq1State state)
{
    /* The solved bottom has an edge first, so with a corner first its edges come as 6, 7, 8, 5. */
    static const uint8_t edge_numbers[] = {0, 1, 2, 3, 7, 4, 5, 6};
    Sq1Turn offset = sq1_square_offset(state);
    state = sq1_turn(state, (Sq1Turn){SQ1_SLOTS - offset.top, SQ1_SLOTS - offset.bottom});
    uint8_t corners[SQ1_CORNERS], edges[SQ1_CORNERS];
    for (int i = 0; i < SQ1_CORNERS; i++) {
        corners[i] = (uint8_t)sq1_piece(state.layers[i / 4], i % 4 * 3);
        edges[i] = edge_numbers[sq1_piece(state.layers[i / 4], i % 4 * 3 + 2) % SQ1_CORNERS];
    }
    return (Sq1Square){tables->by_rank[sq1_rank(corners)], tables->by_rank[sq1_rank(edges)]};
}
