/* One position to practise on a 3x3, with the cross at the bottom. */
#pragma once

#include "modes/train/cross.h"
#include "puzzles/cube/cfop/cases.h"
#include "teach/place_set.h"

enum { ANY_CROSS = 0 };

typedef struct {
    CfopStage goal;
    /* The moves that lead to it from solved. They would give the solution away, so they are not
     * shown. */
    Alg origin;
    Alg solution;
} Drill;

/* The case with a random turn of the top (AUF), and with the pieces that do not matter to it mixed.
 * Where `random` is NULL, it is ready for its algorithm and nothing is mixed. */
Drill drill_of_case(const Puzzle *puzzle, const CaseSet *set, int index, Random *random);

/* A mixed cube whose cross takes exactly so many moves, or ANY_CROSS for an ordinary scramble. */
Drill drill_of_cross(const Puzzle *puzzle, const CrossSolver *solver, int moves, Random *random);

void drill_free(Drill *drill);

/* The holding that has this colour at the bottom, and green or else red in front. */
int drill_holding(const Puzzle *puzzle, Colour cross);

/* Adds the rotations that bring a colour to the bottom after the scramble, and its shortest cross.
 * The scramble must be of face turns alone. */
void cross_of_scramble(const Puzzle *puzzle, const CrossSolver *solver, const Alg *scramble,
                       Colour cross, Alg *solution);

State drill_state(const Puzzle *puzzle, const Drill *drill, int holding);

/* Adds face turns that lead to the drill on a real cube, and from which the solution cannot be
 * read. */
void drill_setup(const Puzzle *puzzle, const Drill *drill, Random *random, Alg *setup);

/* The stickers that tell nothing about the way to the goal. */
PlaceSet drill_irrelevant(const Puzzle *puzzle, CfopStage goal, const State *state, Colour cross);
