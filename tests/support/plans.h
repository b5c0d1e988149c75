/* What is asked of every taught method. */
#pragma once

#include "teach/teacher.h"

/* Checks that the plan solves the state, and its words. Gives its turns. */
size_t check_plan(const Teacher *teacher, State state, const Plan *plan);

/* Follows the plans of seeded random scrambles, and checks their words and their mean length. */
void solve_scrambles(PuzzleKind kind, int count, size_t most_mean_turns);

/* Leaves one solve after `every` so many moves, holds the puzzle at random, and plans again. */
void replan_along_a_solve(PuzzleKind kind, Colour first, size_t every, Random *random);
void replan_with(const Teacher *teacher, size_t every, Random *random);
