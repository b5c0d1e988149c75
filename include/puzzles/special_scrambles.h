/* Scrambles of a cube other than the ordinary ones: for blindfolded solving, fewest moves, and
 * drills of one part of a solve. The table of events names the recipe of each. */
#pragma once

#include "base/random.h"
#include "notation/alg.h"

typedef struct ScrambleRecipe ScrambleRecipe;

/* Any number of threads may call one at once. */
typedef void SpecialScramble(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                             Alg *scramble);

struct ScrambleRecipe {
    SpecialScramble *draw;

    /* For scramble_pieces: the slots among which pieces are shuffled, and those in which they are
     * flipped or twisted. Each is a list like "U DFR", in which a word takes every slot that
     * touches all its faces. */
    const char *edge_order, *edge_flips, *corner_order, *corner_twists;
    /* The moves to make after that, or else a random turn of U; and then so many random moves. */
    const char *moves;
    int random_moves;
};

/* An ordinary scramble, and then wide turns or rotations to one of the 24 ways of holding it. */
SpecialScramble scramble_turned_over;

/* A random state of the 3x3 that starts and ends with R' U' F, and in which nothing cancels. */
SpecialScramble scramble_for_fewest_moves;

/* A random unsolved state of some of a 3x3's pieces. */
SpecialScramble scramble_pieces;

/* Twenty-five random turns of the recipe's `moves`. A half turn among those stays one. */
SpecialScramble scramble_moves_among;

/* A random state that those moves reach, written in them. They must be so few that any state is
 * quickly solved with them. */
SpecialScramble scramble_state_among;
