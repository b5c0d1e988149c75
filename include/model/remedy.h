/* The likeliest way in which a state came to be impossible, and the state with that put right. */
#pragma once

#include "model/pieces.h"

typedef enum {
    REMEDY_STICKER,          /* One sticker was mistyped. */
    REMEDY_STICKERS_SWAPPED, /* Two were entered in each other's place. */
    REMEDY_FACE_TURNED,      /* The puzzle was held wrongly for one face. */
    REMEDY_FACES_SWAPPED,    /* It was turned the wrong way between faces. */
    REMEDY_COLOURS_SWAPPED,  /* It has another colour scheme. */
    REMEDY_SKIPPED,          /* A sticker was left out, and those after it came a place early. */
    REMEDY_TYPED_TWICE,      /* Those after it came a place late. */
    REMEDY_TWIST_BY_HAND,    /* The puzzle itself is at fault, in this and the next. */
    REMEDY_SWAP_BY_HAND
} RemedyKind;

typedef struct {
    RemedyKind kind;
    /* The places, faces or slots concerned; for a turn, `second` is its clockwise steps. */
    int first, second;
    State fixed;
    bool complete;           /* Whether `fixed` is possible. If not, it has fewer faults. */
    int rivals;              /* Other remedies of this kind that would serve as well. */
    bool marked[MAX_PLACES]; /* The stickers to check, for this remedy and its rivals. */
} Remedy;

/* False where the state is possible, or where no single slip explains any of its faults. */
bool remedy_find(const Puzzle *puzzle, const State *state, Remedy *remedy);

/* Looks for one sticker skipped or typed twice, where the places were entered in this order, a face
 * at a time. False, with `remedy` as it was, where that alone does not explain the state. */
bool remedy_find_shift(const Puzzle *puzzle, const State *state, const PlaceId *order,
                       Remedy *remedy);

/* Whether it is the real puzzle that must be changed, and not just what was entered. */
bool remedy_is_by_hand(const Remedy *remedy);

/* A typo can look just like a wrongly assembled puzzle, and is far more common. So before advising
 * anyone to take a puzzle apart, we ask them to compare these pieces with the real ones. Gives the
 * slots, the likeliest first, and returns their number. */
int remedy_slots_to_check(const Puzzle *puzzle, const Remedy *remedy, PieceId slots[MAX_PIECES]);

/* For a remedy by hand: adds a sentence about the typo that would cause the same fault. */
void remedy_describe_typo(const Puzzle *puzzle, const Remedy *remedy, Text *text);

/* Adds the end of a sentence: how to take the puzzle apart, once those have all been checked. */
void remedy_describe_by_hand(const Puzzle *puzzle, const State *state, const Remedy *remedy,
                             Text *text);

/* Adds whole sentences that say what to check or do, in that order. */
void remedy_describe(const Puzzle *puzzle, const State *state, const Remedy *remedy, Text *text);
