/* A case of a big cube's guide. As with a Rule, the guide's page and the planner's entries are made
 * from the same sentences and moves. A Rule's pattern cannot name inner pieces, so here each step's
 * own code says whether a case fits. */
#pragma once

#include "teach/guide.h"
#include "teach/step.h"

typedef struct {
    const char *title;
    const char *holding; /* How to turn the whole cube for it, or NULL. */
    const char *turning; /* Which layers to turn after that and how far, or NULL. */
    const char *then;    /* What the moves do. */
    const char *name;    /* Of the moves, where they are learnt by heart; otherwise NULL. */
    const char *moves;   /* As a 4x4 has them: see case_moves. */
} BigCase;

/* What the entries for one piece say of it. */
typedef struct {
    char piece[48], aim[128];
} Subject;

/* One use of a case. */
typedef struct {
    const BigCase *rule;
    Alg hold, setup, moves;
    PlanMarks marks; /* Once the hold and the setup are made. */
} CaseUse;

/* The case's moves for pieces in `layer`, which is 1 beside an outer layer. Each turn that takes
 * the second layer takes all the layers down to that one. */
Alg case_moves(const Puzzle *puzzle, const BigCase *rule, int layer);

/* Adds an entry for each of the hold, the setup and the moves that is not empty, and frees them. */
void case_plan(Planner *planner, const Subject *subject, CaseUse *use);

/* Adds the case's page, and frees the use's moves. `note` follows the case's own words, and `rest`
 * is as an Example has it. Either may be NULL. */
void case_add_page(Guide *guide, CaseUse use, const char *note, const char *rest);

/* Marks the pieces, and as their goal the places that the moves take them to. */
PlanMarks marks_along(const Puzzle *puzzle, PlaceSet pieces, const Alg *moves);

/* Adds a turn of the face's outer layer, unless `steps` is 0. */
void add_face_turn(const Puzzle *puzzle, Alg *alg, int face, int steps);

/* The deepest layer that is wholly in one half of the cube. */
static inline int innermost_layer(const Puzzle *puzzle)
{
    return puzzle->layer_count / 2 - 1;
}
