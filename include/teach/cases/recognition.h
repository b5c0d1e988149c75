/* Which case a position is, and which position an algorithm solves. States are held with the first
 * layer at the bottom, in whichever colours. */
#pragma once

#include "teach/cases/case_set.h"

/* What makes an algorithm fit a position. Each turn has an amount of 0 where none is needed. */
typedef struct {
    int holding; /* Rotations first. It is 0 unless the goal allows any hold. */
    Move before, after;
} CaseFit;

/* Whether the state is one that has these looks. The fit is one with the fewest moves. */
bool case_fit(const Puzzle *puzzle, const CaseGoal *goal, const CaseLooks *looks,
              const State *state, CaseFit *fit);

/* The first of the set's cases that the state is, or NO_CASE. For F2L that is the case of the
 * front-right pair, whatever is in the other slots. */
int case_recognise(const Puzzle *puzzle, const CaseSet *set, const State *state);

CaseLooks case_looks(const Puzzle *puzzle, const CaseGoal *goal, const Alg *algorithm);

/* Adds moves that lead from solved to what these moves solve, and end with the puzzle held as it
 * was. */
void case_add_origin(const Puzzle *puzzle, const CaseGoal *goal, const Alg *moves, Alg *origin);

/* The position that is ready for the algorithm, with each colour on its usual side. */
State case_state(const Puzzle *puzzle, const Case *item, const Alg *algorithm);

/* Reads an algorithm of at most MAX_CASE_MOVES into an empty `algorithm`. */
bool algorithm_parse(const Puzzle *puzzle, const char *text, Alg *algorithm, Error *error);

/* Adds the rotations that algorithm sheets leave out: one before where it is written for another
 * slot, and one after where it ends on its side. False, with the algorithm as it was, where it
 * disturbs what the goal keeps or does nothing toward it. */
bool algorithm_suit(const Puzzle *puzzle, const CaseGoal *goal, Alg *algorithm, Error *error);
