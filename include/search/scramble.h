/* Scrambles as competitions draw them. A seed gives the same positions on every machine. */
#pragma once

#include "base/random.h"
#include "notation/alg.h"

/* What the regulations ask of a puzzle's scrambles: a part of its descriptor. */
typedef struct ScrambleRules {
    /* Draws a position, each being equally likely. NULL where a scramble is random moves. */
    State (*random_state)(const Puzzle *puzzle, Random *random);
    /* Adds random moves in a pattern of the puzzle's own. NULL where any turns will do. */
    void (*random_moves)(const Puzzle *puzzle, Random *random, Alg *scramble);
    int least_distance; /* A position that fewer moves solve is drawn again. */
    /* The number of random moves. For a random state, the length at which it is written so that the
     * length gives nothing away (tips apart), or 0 for any. */
    int length;
    int longest; /* The limit for the solver that finds the moves, or 0 for its usual one. */
} ScrambleRules;

/* Adds a scramble. It takes under a millisecond, but some tens of them on the 4x4. */
void scramble_draw(const Puzzle *puzzle, Random *random, Alg *scramble);

/* The same as drawing into each of `scrambles` in turn, but on up to `jobs` threads. */
void scramble_draw_many(const Puzzle *puzzle, Random *random, Alg *scrambles, size_t count,
                        int jobs);

/* Whether a setup for any position is short enough to make on a real puzzle. */
bool scramble_reaches_any_state(const Puzzle *puzzle);
/* On such a puzzle, adds few moves that lead from solved to a possible state, but for how it is
 * held. */
void scramble_leading_to(const Puzzle *puzzle, const State *state, Alg *scramble);

/* Adds `count` random turns of faces and outer blocks, no two of which could be merged. */
void scramble_random_moves(const Puzzle *puzzle, Random *random, int count, Alg *scramble);
