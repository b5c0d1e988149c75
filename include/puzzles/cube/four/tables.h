/* What the 4x4 solver knows before it starts. It reduces the cube to a 3x3 in three phases, each
 * with fewer moves than the last so as to keep what has been done:
 *
 *   1. Bring the centres of two opposite colours on the right and left faces.
 *   2. Sort the other centres onto their axes, and the wings so that each has its partner in the
 *      other of two halves, "high" and "low". Those are the two sets of slots that phase 3 cannot
 *      mix. The flipped-edge parity is settled here.
 *   3. Solve the centres, pair the wings, and settle the swapped-edge parity.
 *
 * The phases are those of Tsai's method, as Shuang Chen merged them for his solver. */
#pragma once

#include "puzzles/cube/four/pairing.h"
#include "puzzles/cube/geometry.h"
#include "search/coordinate.h"

enum {

    FOUR_CENTRES = 24,
    AXIS_CENTRES = 8,
    AXIS_SYMMETRIES = 16,
    FOUR_WINGS = 2 * WING_PAIRS,

    /* A phase's moves are the first so many of the list. */
    PHASE1_MOVES = 27,
    PHASE2_MOVES = 23, /* Without Uw and Fw. */
    PHASE3_MOVES = 17, /* Nor R, L and Rw. */
    /* After the moves come three holdings, each of which brings an axis to the right. */
    FIRST_HOLDING_STEP = PHASE1_MOVES,
    FOUR_STEPS = FIRST_HOLDING_STEP + CUBE_AXES,

    PHASE1_POSITIONS = 735471, /* 8 slots of 24 */
    RANK_BITS = 12,
    RING_CHOICES = 12870, /* 8 of 16 */
    AXIS_CHOICES = 70,    /* 4 of 8 */
    PHASE2_RINGS = RING_CHOICES / 2,
    PHASE2_SIDES = AXIS_CHOICES / 2 * 2,
    PHASE3_RINGS = AXIS_CHOICES * AXIS_CHOICES,
    PHASE3_SIDES = AXIS_CHOICES * 2,
};

/* High wing slots are 0 to 11, and slot n + 12 is beside slot n. Twists mean nothing. */
typedef struct {
    Cubies centres, wings;
    bool odd_corners;
} FourCubies;

typedef struct {
    PieceId centre_slots[FOUR_CENTRES], wing_slots[FOUR_WINGS];
    uint8_t centre_face[FOUR_CENTRES];
    uint32_t face_centres[CUBE_FACES]; /* Masks of slots, and so of each colour's pieces. */
    uint8_t front_colour[CUBE_FACES][CUBE_FACES]; /* By the colours on top and on the right. */

    Move moves[PHASE1_MOVES];
    uint8_t holdings[CUBE_AXES];
    FourCubies effects[FOUR_STEPS];
    uint32_t may_follow[FOUR_STEPS]; /* Masks of the moves that are not redundant after a step. */
    uint8_t centre_landing[PHASE1_MOVES][FOUR_CENTRES];
    uint8_t wing_landing[PHASE1_MOVES][FOUR_WINGS];

    /* Phase 1. A mask of 8 slots is numbered by adding the ranks of its two halves. */
    uint32_t low_ranks[1 << RANK_BITS], high_ranks[1 << RANK_BITS];
    uint8_t phase1_distances[(PHASE1_POSITIONS + 1) / 2];

    /* Phase 2. The ring is which of the 16 centres round the right-left axis belong together; the
     * sides are which of the other 8 do, and the parity of the wings. */
    uint16_t phase2_rings[PHASE2_RINGS][PHASE2_MOVES], phase2_sides[PHASE2_SIDES][PHASE2_MOVES];
    uint8_t phase2_distances[PHASE2_RINGS * PHASE2_SIDES / 2];

    /* Phase 3. The ring is where the top and front colours are on their axes; the sides are where
     * the right colour is, and whether the edges' parity differs from the corners'. */
    uint16_t phase3_rings[PHASE3_RINGS][PHASE3_MOVES], phase3_sides[PHASE3_SIDES][PHASE3_MOVES];
    uint8_t phase3_distances[PHASE3_SIDES * PHASE3_RINGS / 2];
    PairingViews pairing_moves[PHASE3_MOVES];
    /* The same, then a symmetry that swaps high with low, so acting on a pairing's inverse. It
     * keeps the distance but leads to another entry, which gives a second opinion. */
    PairingViews exchanging_moves[PHASE3_MOVES];
    PairingTables pairing;
} FourTables;

extern const FourTables four_tables;

/* Lists the slots and the moves, and what each move does. */
void four_fill_model(const Puzzle *puzzle, FourTables *tables);

/* Each needs the model. */
void four_fill_centres(const Puzzle *puzzle, FourTables *tables);
void four_fill_pairing(const Puzzle *puzzle, FourTables *tables);

/* Of `centre_slots` or `wing_slots`. */
CubieSet four_cubie_set(const Puzzle *puzzle, const PieceId slots[MAX_CUBIES]);

/* Those that keep the right-left axis where it is, the identity first. */
void four_list_symmetries(const CubieSet *set, Symmetry symmetries[AXIS_SYMMETRIES]);

FourCubies four_cubies_of_state(const Puzzle *puzzle, const FourTables *tables, const State *state);
FourCubies four_cubies_then(const FourCubies *first, const FourCubies *second);

/* The slots of a face and the one opposite. */
static inline uint32_t axis_centres(const FourTables *tables, int face)
{
    return tables->face_centres[face] | tables->face_centres[opposite_face(face)];
}

/* One value for a choice of half of some slots and for the choice of the other half. */
static inline uint32_t either_half(uint32_t choice, uint32_t choices)
{
    return choice < choices / 2 ? choice : choices - 1 - choice;
}

/* The parities that are part of the sides in phase 2 and in phase 3. */
bool four_wings_are_odd(const FourCubies *cubies);
bool four_edges_are_swapped(const FourCubies *cubies);
