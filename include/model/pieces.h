/* A state read as pieces, and whether turning can reach it. */
#pragma once

#include "base/text.h"
#include "model/state.h"

/* The piece that belongs at `home` in the solved state, with its first sticker `twist` places
 * along the slot that holds it. */
typedef struct {
    PieceId home;
    uint8_t twist;
} Occupant;

/* What is in a slot; false where no piece of its orbit has those colours that way round. Of a big
 * cube's centres, which look alike, it gives the first with that colour. */
bool piece_in_slot(const Puzzle *puzzle, const State *state, PieceId slot, Occupant *occupant);

/* Paints a slot with a piece's colours. */
void piece_put(const Puzzle *puzzle, State *state, PieceId slot, Occupant occupant);

/* A rearrangement that makes a possible state from solved. Where pieces look alike there are
 * several, and turning need not reach this one. */
Permutation permutation_of_state(const Puzzle *puzzle, const State *state);

/* How the puzzle is held, judged by its anchored pieces: the holding that carries them from solved
 * to where they are, or -1 where none does. Without any, as on even cubes, it is 0. */
int state_holding(const Puzzle *puzzle, const State *state);

/* Adds "green-red edge": the colours now in the slot, and its kind. */
void piece_describe(const Puzzle *puzzle, const State *state, PieceId slot, Text *text);

/* A slot's faces in the order in which people say them. */
void slot_spoken_faces(const Puzzle *puzzle, PieceId slot, int faces[MAX_PIECE_PLACES]);

/* Adds "top-front-right". */
void slot_describe(const Puzzle *puzzle, PieceId slot, Text *text);

typedef enum {
    FLAW_NONE,
    FLAW_COLOUR_COUNT,
    FLAW_UNKNOWN_PIECE,
    FLAW_MIRRORED_PIECE,
    FLAW_REPEATED_PIECE,
    FLAW_ANCHORS, /* The centres are not arranged as on the puzzle. */
    FLAW_TWIST,
    FLAW_FLIP,
    FLAW_SWAP
} FlawKind;

typedef struct {
    FlawKind kind;
    Error error;
    bool suspects[MAX_PLACES]; /* None where any piece of a kind could be the one at fault. */
} Flaw;

/* Whether turning can reach the state from solved. Where not, `flaw` says why. */
bool state_is_possible(const Puzzle *puzzle, const State *state, Flaw *flaw);
