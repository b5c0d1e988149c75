/* The puzzles that there are. */
#pragma once

#include "model/descriptor.h"

/* In the order in which they are offered: the name of its number, and its descriptor. */
#define EACH_PUZZLE(X)                                                                             \
    X(PUZZLE_2X2, cube_2x2)                                                                        \
    X(PUZZLE_3X3, cube_3x3)                                                                        \
    X(PUZZLE_4X4, cube_4x4)                                                                        \
    X(PUZZLE_5X5, cube_5x5)                                                                        \
    X(PUZZLE_6X6, cube_6x6)                                                                        \
    X(PUZZLE_7X7, cube_7x7)                                                                        \
    X(PUZZLE_PYRAMINX, pyraminx)                                                                   \
    X(PUZZLE_SKEWB, skewb)                                                                         \
    X(PUZZLE_MEGAMINX, megaminx)                                                                   \
    X(PUZZLE_FTO, fto)                                                                             \
    /* The end of the list. */

/* Those without layers, which are scrambled, shown, solved and timed, but not played. */
#define EACH_PUZZLE_WITHOUT_LAYERS(X)                                                              \
    X(PUZZLE_SQUARE_1, square1)                                                                    \
    X(PUZZLE_CLOCK, rubiks_clock)                                                                  \
    /* The end of the list. */

#define NUMBER_PUZZLE(kind, type) kind,
#define DECLARE_PUZZLE(kind, type) extern const PuzzleType type;
#define COUNT_PUZZLE(kind, type) kind##_COUNTED,
/* The kinds below PUZZLE_KINDS have layers. Names, records and the timer need ALL_PUZZLE_KINDS. */
enum { EACH_PUZZLE(COUNT_PUZZLE) PUZZLE_KINDS };
enum { EACH_PUZZLE(NUMBER_PUZZLE) EACH_PUZZLE_WITHOUT_LAYERS(NUMBER_PUZZLE) ALL_PUZZLE_KINDS };
EACH_PUZZLE(DECLARE_PUZZLE)
EACH_PUZZLE_WITHOUT_LAYERS(DECLARE_PUZZLE)

const PuzzleType *puzzle_type(PuzzleKind kind);
const char *puzzle_name(PuzzleKind kind);
/* Release it with free(). */
Puzzle *puzzle_create(PuzzleKind kind);

/* Reads any accepted spelling: 3x3, 3, 333, 3x3x3, pyra. */
bool puzzle_parse(const char *name, PuzzleKind *kind, Error *error);
/* The puzzle whose number of stickers is nearest to this. */
PuzzleKind puzzle_with_stickers(int count);
