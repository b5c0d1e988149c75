/* One case of a set as a method teaches it: in a hint, and on a page of the guide. */
#pragma once

#include "teach/cases/solution.h"
#include "teach/step.h"

/* They are about the position that is ready for the algorithm. */
typedef struct {
    char look[256];      /* How to know the case, or what its algorithm does. */
    const char *holding; /* How to hold the puzzle, where that matters; or NULL. */
    char turning[160];   /* How far to turn the top; empty where any position will do. */
    char details[400];   /* For the guide, in place of all three above; or empty. */
    PlanMarks marks;
} CaseWords;

/* The moves that get a case ready. Release them with alg_free. */
Alg case_setup(const Puzzle *puzzle, int holding, Move before);

/* The state once the solution's rotations and first turn of the top are made. */
State case_ready_state(const Puzzle *puzzle, const CaseSolution *solution, State state);

/* Adds the entries that get the case ready, and its algorithm. The last turn of the top is left to
 * the caller. */
void plan_case(Planner *planner, const CaseSet *set, const CaseSolution *solution,
               const CaseWords *words, const char *piece);

/* Fills in blank words for the case, as `algorithm` solves it from `ready`. */
typedef void CaseDescriber(const Teacher *teacher, const Step *step, const Case *item,
                           const Alg *algorithm, const State *ready, CaseWords *words);

/* For a step's `add_examples`: a page with the algorithm that is in force. */
void guide_add_case(Guide *guide, const CaseSet *set, int index, CaseDescriber *describe);

/* A page for each case, with those of a group together. */
void guide_add_cases(Guide *guide, const CaseSet *set, CaseDescriber *describe);
