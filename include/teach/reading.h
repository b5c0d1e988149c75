/* A speedcubing method as a review reads it from a solve's moves: where its steps end, which case
 * each was, and how short it could have been. */
#pragma once

#include "teach/step.h"

/* A step as it was played. The teacher is of the reading's method. */
typedef struct {
    const Teacher *teacher;
    int step;
    State before, after;
} PlayedStep;

typedef struct {
    const char *stage; /* The name that steps of one kind share: "F2L". */
    const char *drill; /* The name that `cube train` has for it, or NULL. */
    const char *set;   /* The set of cases to look it up in, or NULL, */
    int holding;       /* with the puzzle turned to this. */
    char name[40];     /* For where the set does not have it: "x-cross". May be empty. */
    char pieces[32];   /* "green-red pair". May be empty. */
} StepCase;

typedef struct Reading {
    const Method *method; /* Only its title, its steps' names and `steps_done` are needed. */

    /* Whether a solve that comes to this state, with so many steps done before, follows some other
     * method. May be NULL. */
    bool (*rules_out)(const Teacher *teacher, const State *state, int steps_done);
    /* A solve that skips two steps, or completes none, follows some other method. */
    bool allows_one_skip;
    /* A wrong colour's first step is often complete by chance, as a face of the 2x2 is. */
    bool starts_by_chance;
    bool takes_one_look; /* A solve with several algorithms in a step follows some other method. */

    StepCase (*find_case)(const PlayedStep *played);
    /* Adds a shortest way to all that the step achieved, and says how its moves were limited:
     * "in M and U", or "". NULL where there is none that can be found in some milliseconds. */
    const char *(*find_shortest)(const PlayedStep *played, Alg *way);
} Reading;

/* For a descriptor. Ends the list with NULL. */
#define READINGS(...) ((const struct Reading *const[]){__VA_ARGS__, NULL})

/* For a reading's list of steps. */
#define STEP_NAMED(title) (&(const Step){.name = (title)})
