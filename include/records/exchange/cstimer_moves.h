/* The moves that csTimer's replay spells in its own way: 2-2Lw for M, 2-2Rw for 2R, [u] for Uv. */
#pragma once

#include "notation/notation.h"

#include <jansson.h>

/* Adds the move that one word spells, in csTimer's way or ours. */
bool cstimer_move_parse(const Puzzle *puzzle, const char *word, Alg *alg, Error *error);

/* Remembers the answer for each word, as a file has millions of moves but few different ones. Start
 * with a zeroed one, and use it in one direction only. */
typedef struct {
    Puzzle *puzzle;
    json_t *words;
} Respeller;

/* Each adds the moves in the other spelling, with any times that they have ("M@152"). A word that
 * is no move stays as it is, and so does everything where the puzzle has no layers or is
 * PUZZLE_OTHER. */
void respell_for_cstimer(Respeller *respeller, PuzzleKind puzzle, const char *moves, Text *text);
void respell_from_cstimer(Respeller *respeller, PuzzleKind puzzle, const char *moves, Text *text);

void respeller_free(Respeller *respeller);
