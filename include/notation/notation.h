/* Moves as text, both ways. */
#pragma once

#include "base/text.h"
#include "notation/alg.h"

enum { MAX_ALG_BYTES = 1000000, MAX_ALG_NESTING = 64, MAX_ALG_MOVES = 1000000 };

typedef struct {
    char text[12];
} MoveName;

/* R, R', R2, Rw, 3Rw, 2R, M, x; on the pyraminx U, u', Uv. */
MoveName move_name(const Puzzle *puzzle, Move move);

/* Adds the move as Twizzle spells it, which may take more than one. */
void move_format_for_twizzle(const Puzzle *puzzle, Move move, Text *text);
/* Adds the moves' names with spaces between. */
void alg_format(const Puzzle *puzzle, const Alg *alg, Text *text);

/* Adds the moves that the text spells. On a mistake `alg` is unchanged and the error has a place.
 */
bool alg_parse(const Puzzle *puzzle, const char *text, Alg *alg, Error *error);

/* The same, but false without a reason, also where it comes to more than `most` moves. */
bool alg_parse_short(const Puzzle *puzzle, const char *text, uint32_t most, Alg *alg);

/* The moves of a sequence that is written in our source. A mistake there ends the program. */
Alg alg_of(const Puzzle *puzzle, const char *text);

/* The effect of the text's moves. Repeats are not expanded, so their number has no limit. */
bool permutation_parse(const Puzzle *puzzle, const char *text, Permutation *permutation,
                       Error *error);

/* Reads back what alg_format wrote, however long it has grown. */
bool alg_read_names(const Puzzle *puzzle, const char *text, Alg *alg);
