/* Some of a puzzle's pieces as small arrays: the form in which solvers multiply positions. What
 * moves and symmetries do to them comes from the geometry. */
#pragma once

#include "model/state.h"

enum { MAX_CUBIES = 24 };

/* Slots with the same number of stickers, which the moves in use keep among themselves. A solver
 * may reorder them, or drop those that its moves leave alone. */
typedef struct {
    const Puzzle *puzzle;
    int count;
    PieceId slots[MAX_CUBIES];
} CubieSet;

/* Slot n of a set holds the piece that belongs in slot `home[n]`, twisted as an Occupant is. A
 * move is the Cubies that it makes from solved. Entries past `count` are 0. */
typedef struct {
    uint8_t count;
    uint8_t sides; /* Stickers on a piece. */
    uint8_t home[MAX_CUBIES];
    uint8_t twist[MAX_CUBIES];
} Cubies;

/* The slots of that kind, in the puzzle's order. They must be at most MAX_CUBIES. */
CubieSet cubie_set(const Puzzle *puzzle, PieceKind kind);

/* Bit n is set where the move takes slot n. */
uint32_t cubie_set_mask(const CubieSet *set, Move move);

Cubies cubies_solved(const CubieSet *set);
Cubies cubies_of_move(const CubieSet *set, Move move);

/* The pieces of a possible state. Centres that look alike all get the first one's home. */
Cubies cubies_of_state(const CubieSet *set, const State *state);

/* Paints the set's slots, and leaves the others. */
void cubies_paint(const CubieSet *set, const Cubies *cubies, State *state);

/* Twists the piece in `slot` so that it and those in the mask `slots` add up to whole turns, as
 * turning keeps them. */
void cubies_balance_twists(Cubies *cubies, uint32_t slots, int slot);

Cubies cubies_then(const Cubies *first, const Cubies *second);
Cubies cubies_inverse(const Cubies *cubies);
bool cubies_equal(const Cubies *a, const Cubies *b);

/* Another way of looking at a set: in a mirror that swaps left and right, if `mirrored`, and then
 * turned to a holding. */
typedef struct {
    bool mirrored;
    uint8_t slot[MAX_CUBIES];  /* Where each slot goes, */
    uint8_t place[MAX_CUBIES]; /* and which place of it its first place becomes. */
} Symmetry;

Symmetry symmetry_of(const CubieSet *set, int holding, bool mirrored);

/* The position that the moves which made `cubies` would make if seen through the symmetry. */
Cubies cubies_seen_through(const Cubies *cubies, const Symmetry *symmetry);
