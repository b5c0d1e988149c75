/* An idea is a case that is solved by eye: a few turns that the reader understands, with either
 * hand. Unlike a rule, it may only bring the piece nearer, so ideas are chained for one piece until
 * it is in. The guide prints the same sentences and moves that the planner uses.
 *
 * Each is written for the right hand. The left hand's is its mirror image, in which the words
 * "right" and "left" change places too. */
#pragma once

#include "teach/step.h"

enum {
    MAX_IDEA_FORMS = 3,
    MOST_IDEAS = 8 /* For one piece; only an impossible state would need more. */
};

typedef struct {
    const char *pieces; /* Where the pieces in hand are: see teach/pattern.h. */
    const char *sees;   /* A pattern. */
    const char *moves;
    const char *where; /* If the forms' moves differ, what follows "with": "the edge in front". */
} IdeaForm;

typedef struct {
    const char *title;
    const char *name; /* Of its moves. */
    const char *when; /* How to know it, for the guide. */

    /* Getting ready: the puzzle is turned about its upright axis, and then the top is turned. */
    const char *holding;
    const char *turning; /* NULL where the top is left alone. */
    const char *clear;   /* Where no piece in hand may then be, or NULL. */

    const char *then; /* What the moves do. */
    /* They differ only in where the pieces are, and so in how far one layer is turned. The guide
     * pictures the first. */
    IdeaForm forms[MAX_IDEA_FORMS];
    /* When to use the left hand's moves, which the guide adds; NULL where they are the same. */
    const char *mirror;
    const char *listed_as; /* Its cases' usual numbers, or NULL. */
    bool places;           /* The piece is in afterwards. */

    const char *gap; /* Where the piece goes, if any gap will do; NULL for its own place. */
    const char *example_rest; /* The moves that are left to solve the guide's example, or NULL. */
} Idea;

/* The earliest that fits is the one to follow. */
typedef struct IdeaList {
    const Idea *ideas;
    int count;
} IdeaList;

/* The piece, or the pair of them, that is being put in. */
typedef struct {
    char name[sizeof((PlanEntry *)NULL)->piece];
    PlanMarks marks;
} PieceInHand;

/* The piece that has a sticker at `place`. */
PieceInHand piece_in_hand(const Planner *planner, PlaceId place);

/* Adds the entries for one idea, and moves the piece's marks along. `case_name` opens its reason,
 * and may be NULL. False where no more is to be done: the piece is in, or no idea fits. */
bool plan_idea(Planner *planner, const IdeaList *list, PieceInHand *piece, const char *case_name);

/* Follows ideas until the piece is in. */
void plan_ideas(Planner *planner, const IdeaList *list, PieceInHand *piece);

/* Tries `plan` with each choice below `count`, and keeps the one with the fewest turns. Choices for
 * which it adds nothing are passed over. */
void plan_easiest(Planner *planner, int count, void (*plan)(Planner *planner, int choice));

/* Adds the idea's page to the guide. */
void guide_add_idea(Guide *guide, const Idea *idea);
