/* A move in the parts that people write and type: 2-3, R, w. Each puzzle spells its moves in its
 * own way, and does so in both directions, so that text and keys agree on what each move is called.
 */
#pragma once

#include "base/text.h"
#include "model/descriptor.h"
#include "model/move.h"

typedef struct {
    int from, to;   /* Layers before the family, from 1; `to` alone for a single number; else 0. */
    char family[4]; /* As printed: R, M, x; a tip u; a corner UL. */
    char mark;      /* 'w' for wide, 'v' for the whole puzzle, '+' for signs (R++, D-), or 0. */
    int amount;     /* Clockwise, as the face or corner is seen. */
} Spelling;

/* A part of a puzzle's descriptor. */
typedef struct Notation {
    Spelling (*spell)(const Puzzle *puzzle, Move move);
    bool (*read)(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error);
    const char *const *long_families; /* Those of two letters, ended by NULL; or NULL. */
    /* The families that people put a layer's number before, or NULL. A number between two moves can
     * then belong to either. */
    const char *numbered_families;
    bool has_signs; /* Whether + and - after a family are read. */
    /* Adds a move that Twizzle spells otherwise, or returns false. May be NULL. */
    bool (*spell_for_twizzle)(const Puzzle *puzzle, Move move, Text *text);
} Notation;

/* The usual way to write the move. */
static inline Spelling spelling_of(const Puzzle *puzzle, Move move)
{
    return puzzle->type->notation->spell(puzzle, move_with_amount(puzzle, move, move.amount));
}

/* The move that is spelt so. Its amount is 0 for a whole turn. */
static inline bool spelling_move(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    return puzzle->type->notation->read(puzzle, spelling, move, error);
}

/* The rest is for the puzzles' own notations. */

Spelling spelling_of_family(const char *family, char mark, int amount);
/* For a puzzle with an axis through each pair of opposite faces, in Twizzle's spelling: R, r for
 * two layers, 2R for the middle one, and Rv. Rw is read too. */
Spelling spelling_by_face(const Puzzle *puzzle, Move move);
/* The face that the family names, in either case, or -1. */
int spelling_face(const Puzzle *puzzle, Spelling spelling);
bool spelling_move_of_face(const Puzzle *puzzle, int face, Spelling spelling, Move *move,
                           Error *error);
/* Layers `first` to `last`, counted from 0 at the family's side: R, 2R, Rw, 3Rw or 2-3Rw. */
Spelling spelling_of_layers(const char *family, int first, int last, int amount);
/* Sets the move's layers, counted likewise. `depth` is how many the bare family takes. */
bool spelling_layers(const Puzzle *puzzle, Spelling spelling, int depth, Move *move, Error *error);
