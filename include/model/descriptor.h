/* Everything that is particular to one puzzle. Each folder in puzzles/ defines one of these for
 * each of its puzzles, and the rest of the program works from that alone. */
#pragma once

#include "model/geometry.h"

enum { MAX_PUZZLE_NAMES = 4 };

/* Each part is declared in the folder that uses it. */
struct PuzzleType {
    const char *names[MAX_PUZZLE_NAMES]; /* The first is printed, and all are read. */
    const char *summary;                 /* One line, for someone who is choosing. */

    const char *twizzle_name; /* In a link to that player. */

    Geometry *geometry;
    int size;          /* What the geometry is given. */
    int sticker_count; /* Known without building the puzzle, since a state's length picks one. */

    const struct Notation *notation;       /* notation/spelling.h */
    const struct Solver *solver;           /* search/solver.h */
    const struct ScrambleRules *scrambles; /* search/scramble.h */
    const struct Appearance *appearance;
};

/* Builds the puzzle. Release it with free(). */
Puzzle *puzzle_of_type(const PuzzleType *type);
