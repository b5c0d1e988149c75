/* A rule is one case of a step: hold the puzzle so, look for this pattern, make these moves. The
 * guide prints the rule's sentences and the planner runs its pattern, so the guide cannot promise
 * what the hints do not do. */
#pragma once

#include "teach/step.h"

typedef struct {
    const char *name; /* NULL for moves that are understood rather than learnt by heart. */
    const char *moves;
} Sequence;

/* A sequence without a name. */
#define MOVES(moves) (&(const Sequence){NULL, moves})

struct Rule {
    const char *title;

    /* Getting ready: a layer may be turned, and then the whole puzzle, to make `sees` hold. A
     * layer that does not lie flat is named as the puzzle is then held, so the hold comes first. */
    const char *layer;   /* The one that may be turned, or NULL. */
    const char *turning; /* How far to turn it. */
    const char *holding; /* NULL where it need not be turned about its upright axis. */
    const char *sees;    /* A pattern. */

    const char *then;         /* What to do, and what comes of it. */
    const Sequence *sequence; /* NULL where getting ready is all that there is to do. */
    int times;                /* 0 means once. */

    const char *pieces; /* The stickers to mark, once the puzzle is ready. */
    /* What to call them where they are several. A single piece has NULL, and is named by its
     * colours. */
    const char *pieces_name;
    bool frees; /* It only frees a stuck piece, so it is used only where no other rule fits. */

    /* The guide's example is pictured ready for its sequence. A rule that has none is pictured
     * before `example_setup`, the turn that gets it ready. `example_rest` is the moves that are
     * left to solve the puzzle afterwards, or NULL. */
    const char *example_setup, *example_rest;
};

/* A rule that fits, with the moves that get it ready. */
typedef struct {
    const Rule *rule;
    Move turn, rotation; /* Each has an amount of 0 where it is not needed. */
} RuleFit;

/* Whether the puzzle is held before the layer is turned. */
bool rule_holds_first(const Puzzle *puzzle, const Rule *rule);

/* Adds its sentences about turning the layer and about the hold, or either, in their order. */
void rule_add_setup(const Puzzle *puzzle, const Rule *rule, bool turning, bool holding, Text *text);

enum { MAX_RULE_FITS = 64 };

/* Every way in which a reader could follow the step's rules, on a puzzle that is held for it. */
int rule_fits(const Teacher *teacher, const Step *step, const State *state, const State *target,
              RuleFit fits[MAX_RULE_FITS]);

/* Makes the fit's moves. The target follows the rotation alone. */
void rule_fit_get_ready(const Puzzle *puzzle, const RuleFit *fit, State *state, State *target);

/* The slot in `target` of the piece that has a sticker at `place`. */
PlaceSet piece_home(const Puzzle *puzzle, const State *state, const State *target, PlaceId place);

/* The rule's pieces and where they are going, in a state that is ready for it. */
PlanMarks rule_marks(const Teacher *teacher, const Step *step, const Rule *rule, const State *state,
                     const State *target);

/* A step's `plan_next`: follows the cheapest rule that fits. */
void plan_by_rules(Planner *planner);

/* The fields of a Step that is planned by its rules alone. */
#define RULES(list) .plan_next = plan_by_rules, .rules = (list), .rule_count = COUNT_OF(list)
