/* Everything that is particular to one puzzle. Each folder in puzzles/ defines one of these for
 * each of its puzzles, and the rest of the program works from that alone. */
#pragma once

#include "model/geometry.h"
#include "model/pieces.h"

enum { MAX_PUZZLE_NAMES = 4 };

/* Each part is declared in the folder that uses it. */
struct PuzzleType {
    const char *names[MAX_PUZZLE_NAMES]; /* The first is printed, and all are read. */
    const char *summary;                 /* One line, for someone who is choosing. */

    const char *twizzle_name; /* In a link to that player. */

    /* A puzzle that is not made of layers has these two instead of all that follows. */
    const struct Mechanism *mechanism; /* puzzles/mechanism.h */
    const struct Diagram *diagram;     /* render/diagram.h */

    Geometry *geometry;
    int size;          /* What the geometry is given. */
    int sticker_count; /* Known without building the puzzle, since a state's length picks one. */

    /* For a puzzle with anchored pieces: how its colours lie, for someone who has entered them
     * wrongly. */
    const char *colour_scheme;
    /* For a puzzle with laws beyond sums of twists and parities of swaps, which are derived: which
     * of them a state breaks. The state has each of the puzzle's pieces once. May be NULL. */
    FlawKind (*find_flaw)(const Puzzle *puzzle, const State *state);

    const struct Notation *notation;       /* notation/spelling.h */
    const struct Solver *solver;           /* search/solver.h */
    const struct ScrambleRules *scrambles; /* search/scramble.h */
    /* teach/step.h. In the order of learning, from the beginner's on. NULL for no guide. */
    const struct Method *const *methods;
    /* teach/reading.h. A solve is read by the first that it fits, or else by the beginner's method.
     * May be NULL. */
    const struct Reading *const *readings;
    const struct Wording *wording;   /* teach/wording.h */
    const struct CaseLibrary *cases; /* teach/cases/library.h. May be NULL. */
    const struct Controls *controls; /* puzzles/controls.h */
    const struct Appearance *appearance;
};

/* Ends the list with NULL. */
#define METHODS(...) ((const struct Method *const[]){__VA_ARGS__, NULL})

/* Without layers, a Puzzle has only its type, kind and name, and all its counts are 0. It can be
 * scrambled, pictured and timed (see puzzles/scramble_text.h), but has no Move, and its State
 * is only text. */
static inline bool puzzle_has_layers(const Puzzle *puzzle)
{
    return !puzzle->type->mechanism;
}

/* Builds the puzzle. Release it with free(). */
Puzzle *puzzle_of_type(const PuzzleType *type);
