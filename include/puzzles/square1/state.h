/* The square-1's positions. Each layer is twelve slots of 30 degrees, of which an edge takes one
 * and a corner two. They run clockwise as the layer is seen from outside, from the front end of the
 * slash's cut. So the right half, which a slash turns over, is the top's last six slots and the
 * bottom's first six. */
#pragma once

#include "base/text.h"

enum { SQ1_TOP, SQ1_BOTTOM, SQ1_LAYERS };
enum { SQ1_SLOTS = 12, SQ1_HALF = 6, SQ1_SLOT_BITS = 4 };

/* Pieces 0 to 7 are the corners and 8 to 15 the edges, each in the order of the solved slots. */
enum { SQ1_CORNERS = 8, SQ1_PIECES = 16 };

/* The piece in each slot, slot 0 in the lowest bits. */
typedef uint64_t Sq1Layer;

typedef struct {
    Sq1Layer layers[SQ1_LAYERS];
    bool flipped; /* The middle layer's right half is upside down. */
} Sq1State;

/* Clockwise steps of each layer, from 0 to 11. */
typedef struct {
    uint8_t top, bottom;
} Sq1Turn;

#define SQ1_SOLVED ((Sq1State){{0xB33A22911800, 0x77F66E55D44C}, false})

static inline int sq1_piece(Sq1Layer layer, int slot)
{
    return (int)(layer >> SQ1_SLOT_BITS * slot & 0xF);
}

/* Whether a slot has the second half of a corner, so that no cut can pass just before it. */
static inline bool sq1_continues(Sq1Layer layer, int slot)
{
    return sq1_piece(layer, slot) == sq1_piece(layer, (slot + SQ1_SLOTS - 1) % SQ1_SLOTS);
}

static inline bool sq1_blocks_slash(Sq1Layer layer)
{
    return sq1_continues(layer, 0) || sq1_continues(layer, SQ1_HALF);
}

static inline Sq1Layer sq1_turn_layer(Sq1Layer layer, int steps)
{
    const Sq1Layer all_slots = 0xFFFFFFFFFFFF;
    return (layer << SQ1_SLOT_BITS * steps | layer >> SQ1_SLOT_BITS * (SQ1_SLOTS - steps)) &
           all_slots;
}

static inline Sq1State sq1_turn(Sq1State state, Sq1Turn turn)
{
    return (Sq1State){{sq1_turn_layer(state.layers[SQ1_TOP], turn.top),
                       sq1_turn_layer(state.layers[SQ1_BOTTOM], turn.bottom)},
                      state.flipped};
}

static inline Sq1State sq1_slash(Sq1State state)
{
    const int half = SQ1_SLOT_BITS * SQ1_HALF;
    const Sq1Layer first = 0xFFFFFF, top = state.layers[SQ1_TOP], bottom = state.layers[SQ1_BOTTOM];
    return (Sq1State){{(top & first) | (bottom & first) << half, (bottom & ~first) | top >> half},
                      !state.flipped};
}

static inline bool sq1_turn_is_none(Sq1Turn turn)
{
    return turn.top == 0 && turn.bottom == 0;
}

bool sq1_is_solved(Sq1State state);

/* The form that square-1 solvers share: the pieces of the top and then of the bottom, corners as A
 * to H and edges as 1 to 8, and then - for a square middle layer or / for a flipped one. Solved is
 * A1B2C3D45E6F7G8H-. A corner that lies across the front cut is named first and last in its layer.
 */
void sq1_format_state(Sq1State state, Text *text);
bool sq1_parse_state(const char *text, Sq1State *state, Error *error);
bool sq1_is_state(const char *text);
