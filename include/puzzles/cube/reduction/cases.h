/* A case of a big cube's guide. As with a Rule, the guide's page and the planner's entries are made
 * from the same sentences and moves. A Rule's pattern cannot name inner pieces, so here each step's
 * own code says whether a case fits. */
#pragma once

#include "teach/guide.h"
#include "teach/step.h"

typedef struct {
    const char *title;
    const char *when;    /* What to know first, or NULL. A hint has no room for it. */
    const char *holding; /* How to turn the whole cube for it, or NULL. */
    const char *turning; /* Which layers to turn after that and how far, or NULL. */
    const char *then;    /* What the moves do. */
    const char *name;    /* Of the moves, where they are learnt by heart; otherwise NULL. */
    const char *moves;   /* As a 4x4 has them: see moves_at_depth. NULL where code makes them. */
    bool turn_varies;    /* The words say how far to turn, so a page's moves are only its own. */
} BigCase;

/* What the entries for one piece say of it. */
typedef struct {
    char piece[48], aim[128];
} Subject;

/* One use of a case. It has no `moves` where getting ready is all that there is to do. */
typedef struct {
    const BigCase *rule;
    Alg hold, setup, moves;
    PlanMarks marks; /* Once the hold and the setup are made. */
} CaseUse;

/* Whether a case can be used on the state as it is. If so, it fills in the use's rule, moves and
 * marks. `aim` is what the step is working on. */
typedef bool CaseTest(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use);

/* What a case's words let the reader do to get it ready, in this order. */
typedef struct {
    bool may_rotate;        /* Turn the whole cube, keeping the same top. */
    unsigned first, second; /* Turn one face of each of these, which have a bit for each face. */
} Freedom;

/* Plans the case that `test` finds after the fewest turns of getting ready. False where it finds
 * none. */
bool case_try(Planner *planner, const Subject *subject, Freedom freedom, CaseTest *test,
              const void *aim);

/* A 4x4's moves, for pieces in `layer`, which is 1 beside an outer layer. Each turn that takes the
 * second layer takes all the layers down to that one. */
Alg moves_at_depth(const Puzzle *puzzle, const char *moves, int layer);

/* Adds an entry for each of the hold, the setup and the moves that is not empty, and frees them. */
void case_plan(Planner *planner, const Subject *subject, CaseUse *use);

/* Adds the case's page, and frees the use's moves. `note` follows the case's own words, and `rest`
 * is as an Example has it. Either may be NULL. A use without moves is pictured before its setup. */
void case_add_page(Guide *guide, CaseUse use, const char *note, const char *rest);

/* Marks the pieces, and as their goal the places that the moves take them to. */
PlanMarks marks_along(const Puzzle *puzzle, PlaceSet pieces, const Alg *moves);

/* The places of the one piece that has this place. */
PlaceSet piece_places(const Puzzle *puzzle, PlaceId place);

/* The deepest layer that is wholly in one half of the cube. */
static inline int innermost_layer(const Puzzle *puzzle)
{
    return puzzle->layer_count / 2 - 1;
}

/* The row or column that is as far from the other side. */
static inline int mirrored(const Puzzle *puzzle, int line)
{
    return puzzle->layer_count - 1 - line;
}
