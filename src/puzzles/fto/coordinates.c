#include "puzzles/fto/tables.h"

enum { SIDE_PLACES = 9 };

uint32_t triple_of(const uint8_t homes[SET_SIZE], int colour)
{
    uint32_t at[3] = {0}, found = 0;
    for (uint32_t place = 0; place < SET_SIZE; place++)
        if (homes[place] / 3 == colour)
            at[found++] = place;
    return at[0] + at[1] * (at[1] - 1) / 2 + at[2] * (at[2] - 1) * (at[2] - 2) / 6;
}

static void find_edges(const Layout *layout, uint32_t places[SET_SIZE])
{
    for (uint32_t place = 0; place < SET_SIZE; place++)
        places[layout->homes[SET_EDGES][place]] = place;
}

uint32_t hexagon_edges(const Layout *layout)
{
    uint32_t places[SET_SIZE];
    find_edges(layout, places);
    const uint32_t *own = &places[SIDE_PLACES];
    return (own[0] * SET_SIZE + own[1]) * SET_SIZE + own[2];
}

uint32_t hexagon_centres(const Layout *layout)
{
    return triple_of(layout->homes[SET_INNER_CENTRES], HEXAGON_COLOUR);
}

/* The place of the nine side stickers' colours in the dictionary of all such rows. */
static uint32_t side_colours(const uint8_t homes[SET_SIZE])
{
    uint32_t left[TETRAD] = {3, 3, 3, 0}, rows = SIDE_CENTRES, rank = 0;
    for (uint32_t place = 0; place < SIDE_PLACES; place++) {
        int own = homes[place] / 3 % TETRAD;
        for (int colour = 0; colour < own; colour++)
            rank += rows * left[colour] / (SIDE_PLACES - place);
        rows = rows * left[own]-- / (SIDE_PLACES - place);
    }
    return rank;
}

static uint32_t runs_backwards(const uint32_t places[3])
{
    return (places[0] < places[1]) + (places[1] < places[2]) + (places[2] < places[0]) == 1;
}

/* Which way the third colour runs follows from the edges' order being even. */
uint32_t side_edges(const Layout *layout)
{
    uint32_t places[SET_SIZE];
    find_edges(layout, places);
    return side_colours(layout->homes[SET_EDGES]) * 4 + runs_backwards(places) * 2 +
           runs_backwards(places + 3);
}

uint32_t side_centres(const Layout *layout)
{
    return side_colours(layout->homes[SET_INNER_CENTRES]);
}

/* The order of the last two corners, and the flip of the last, follow from the others. */
uint32_t corner_state(const LayoutRules *rules, const Layout *layout)
{
    uint32_t order = 0, flips = 0, used = 0;
    for (uint32_t slot = 0; slot < FTO_CORNERS - 1; slot++) {
        uint32_t side =
            rules->corner_side[layout->homes[SET_CORNERS][rules->corner_stickers[slot][0]]];
        uint32_t corner = 1U << side / 2;
        if (slot < FTO_CORNERS - 2)
            order =
                order * (FTO_CORNERS - slot) + (uint32_t)__builtin_popcount(~used & (corner - 1));
        used |= corner;
        flips = flips * 2 + side % 2;
    }
    return order << (FTO_CORNERS - 1) | flips;
}

uint32_t face_turns(const Layout *layout)
{
    uint32_t turns = 0;
    for (int first = 0; first < SET_SIZE; first += 3)
        turns = turns * 3 + layout->homes[SET_EDGES][first] % 3;
    return turns;
}
