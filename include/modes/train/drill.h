/* One position to practise, with the first layer at the bottom. */
#pragma once

#include "modes/train/cross.h"
#include "teach/cases/solution.h"

enum { ANY_CROSS = 0 };

typedef struct {
    const CaseGoal *goal; /* Its case's; NULL for a cross. */
    /* The moves that lead to it from solved. They would give the solution away, so they are not
     * shown. */
    Alg origin;
    Alg solution;
} Drill;

/* The case with a random turn of the top (AUF), and with the pieces that do not matter to it mixed.
 * Its solution has the usual algorithm. */
Drill drill_of_case(const Puzzle *puzzle, const CaseSet *set, int index, Random *random);

/* Gives the case's drill a solution with the player's own algorithm, where there is one. */
void drill_use_own(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book, int index,
                   Drill *drill);

/* A mixed cube whose cross takes exactly so many moves, or ANY_CROSS for an ordinary scramble. */
Drill drill_of_cross(const Puzzle *puzzle, const CrossSolver *solver, int moves, Random *random);

void drill_free(Drill *drill);

/* The holding that has this colour at the bottom, and green or else red in front. A puzzle without
 * sets of its own keeps its usual holding. */
int drill_holding(const Puzzle *puzzle, Colour cross);

/* Adds the rotations that bring a colour to the bottom after the scramble, and its shortest cross.
 * The scramble must be of face turns alone. */
void cross_of_scramble(const Puzzle *puzzle, const CrossSolver *solver, const Alg *scramble,
                       Colour cross, Alg *solution);

State drill_state(const Puzzle *puzzle, const Drill *drill, int holding);

/* The colour that the drill's first layer has in `start`, as a State holds it. */
uint8_t drill_bottom(const Puzzle *puzzle, const Drill *drill, const State *start);

bool drill_is_done(const Puzzle *puzzle, const Drill *drill, const State *state, uint8_t bottom);
