/* A feature is one thing to know of a 7x7, such as which of some centres are red or orange, packed
 * into a 32-bit word. What a move does to one byte of a word does not depend on the others, so a
 * move is four lookups, and no feature is too large for a move table. */
#pragma once

#include "model/state.h"
#include "puzzles/cube/big/move_set.h"

/* Sets of 24 stickers that turning keeps among themselves. X-centres lie on a face's diagonals,
 * T-centres on its middle lines, and obliques on neither. A midge is the middle piece of an edge.
 */
typedef enum {
    NO_ORBIT,
    OUTER_X,
    OUTER_T,
    OUTER_LOW_WINGS, /* The same pieces as the next, by their other stickers. */
    OUTER_WINGS,
    INNER_X,
    INNER_T,
    INNER_LOW_WINGS,
    INNER_WINGS,
    LEFT_OBLIQUES,
    RIGHT_OBLIQUES,
    MIDGES,
} Orbit;

enum { ORBIT_SIZE = 24, EDGES = 12, BELT_EDGES = 4, OTHER_EDGES = EDGES - BELT_EDGES };

/* The belt is the four edges between the top and the bottom. Moves that keep the edges' orientation
 * leave each edge with a high slot and a low one for wings, and never mix the two. A feature of
 * high wings is, in the mirror, the same feature of low wings. */
typedef enum {
    NO_FEATURE,
    SIDE_CENTRES,  /* A bit a centre: whether it belongs on the right or the left. */
    LEVEL_CENTRES, /* For those on neither: whether it belongs on the top or the bottom. */
    /* For the eight on one axis, of one orbit or two: whether it belongs on the face named. */
    TOP_CENTRES,
    RIGHT_CENTRES,
    FRONT_CENTRES,
    WING_PARITY, /* A bit for each of one orbit or two: whether its order is odd. */
    WING_SIDES,  /* A bit a wing: whether it belongs in a high slot. */
    MIDGE_FLIPS, /* A bit an edge. */
    CHOSEN_FOUR, /* Four bits for each of four chosen edges: where its high wing or midge is. */
    PAIRING,     /* Four bits for each high wing outside the belt: where its midge is. */
} FeatureKind;

typedef struct {
    FeatureKind kind;
    Orbit orbits[2];
    bool mirrored; /* Seen with each place, and each centre's colour, swapped for the opposite. */
    /* Halves a table: a word of bits shares an entry with its complement, and a PAIRING is known to
     * be an even one. */
    bool folded;
} Feature;

/* A feature, with the places that it is read from. */
typedef struct {
    Feature feature;
    const Puzzle *seven;
    int count;
    PlaceId places[2 * ORBIT_SIZE];
    PlaceId partners[2 * ORBIT_SIZE]; /* Of an edge piece, its other sticker. */
} FeatureReader;

FeatureReader feature_reader(const Puzzle *seven, Feature feature);

/* A choice is a bit for each edge, by its colours. For CHOSEN_FOUR it has the four. For WING_SIDES
 * and MIDGE_FLIPS it has an even number of edges that are to end up flipped, which does no harm. */
enum { HOME_BELT = 0xF << OTHER_EDGES };

/* What a state's word is for any choice. */
typedef struct {
    FeatureKind kind;
    uint32_t word, by_edge[EDGES];
} FeatureReading;

FeatureReading feature_read(const FeatureReader *reader, const State *state);
uint32_t reading_word(const FeatureReading *reading, unsigned choice);

/* By byte of the word, its value and the move, what that byte adds to the word after the move. */
typedef struct {
    uint32_t parts[4][UINT8_MAX + 1][MOST_MOVES];
} FeatureMoves;

/* Release it with free(). */
FeatureMoves *feature_moves_create(const FeatureReader *reader, const MoveList *list);

/* Gives the word after each of `count` moves, eight at a time so that compilers use vectors. */
static inline void feature_turn(const FeatureMoves *moves, uint32_t word, int count,
                                uint32_t *restrict after)
{
    const uint32_t *a = moves->parts[0][word & 0xFF], *b = moves->parts[1][word >> 8 & 0xFF];
    const uint32_t *c = moves->parts[2][word >> 16 & 0xFF], *d = moves->parts[3][word >> 24];
    for (size_t first = 0; first < (size_t)count; first += 8)
        for (size_t i = 0; i < 8; i++)
            after[first + i] = a[first + i] ^ b[first + i] ^ c[first + i] ^ d[first + i];
}

static inline uint32_t feature_turn_once(const FeatureMoves *moves, uint32_t word, int move)
{
    return moves->parts[0][word & 0xFF][move] ^ moves->parts[1][word >> 8 & 0xFF][move] ^
           moves->parts[2][word >> 16 & 0xFF][move] ^ moves->parts[3][word >> 24][move];
}
