/* What the algorithms of a set achieve, and what they must leave alone. States are held with the
 * first layer at the bottom, in whichever colours. */
#pragma once

#include "notation/alg.h"

/* Pieces by their faces: "DF DFR". Of an oriented one, only its top or bottom sticker counts. */
typedef struct {
    const char *solved, *oriented;
} NamedPieces;

enum { MAX_LATER_SETS = 2, MAX_MIXERS = 4 };

/* A goal as a puzzle's folder writes it. */
typedef struct {
    const char *name; /* After `goal:` in a set's file. */
    const char *task; /* "Make the top one colour." */
    /* A bottom piece that is in place before and after. It tells which colour belongs where. NULL
     * where the goal is the whole puzzle, from any position. */
    const char *reference;
    NamedPieces before, after;
    const char *kept; /* `before` in words: "the first two layers". */
    /* The pieces that tell a case, where others of `after` may be unsolved meanwhile; or NULL. */
    const char *telling;

    bool ends_solved; /* So the top may need a last turn. */
    bool any_hold;    /* A case is the same with the bottom turned, or upside down. */
    bool from_above;  /* The top layer shows the whole case. */
    bool is_assumed;  /* A file that names no goal has this one, where its algorithm suits it. */

    /* To mix the pieces that do not matter: the sets that finish the solve, and else some
     * sequences that keep the goal. */
    const char *later_sets[MAX_LATER_SETS];
    const char *mixers[MAX_MIXERS];
} GoalDefinition;

/* The whole puzzle, from any position. Every puzzle has this goal. */
extern const GoalDefinition goal_of_solving;

/* For each piece, by the bits of its colours, the bits of those colours that matter. */
typedef struct {
    uint8_t colours[64];
} StickerMask;

typedef struct {
    const GoalDefinition *definition;
    PieceId reference;
    StickerMask before, after, telling;
} CaseGoal;

CaseGoal goal_create(const Puzzle *puzzle, const GoalDefinition *definition);

/* Turns of the top layer by so many steps; the amount is 0 for none. */
Move top_turn(const Puzzle *puzzle, int steps);

/* How many positions of the top are the same case. */
int goal_top_turns(const Puzzle *puzzle, const CaseGoal *goal);

/* The holding that would put each of the state's colours on its own face, judged by the reference
 * piece; or -1. */
int goal_frame(const Puzzle *puzzle, const CaseGoal *goal, const State *state);

/* The colour of the first layer, as a State holds it. */
uint8_t goal_bottom(const Puzzle *puzzle, const CaseGoal *goal, const State *state);

/* The stickers that tell one case from another, in the usual colours; the others are blank. */
State goal_pattern(const Puzzle *puzzle, const CaseGoal *goal, const State *state);

/* Whether all is in place that the goal's algorithms start from. */
bool goal_may_start(const Puzzle *puzzle, const CaseGoal *goal, const State *state);

/* However the puzzle is held now, for a first layer of that colour. */
bool goal_is_reached(const Puzzle *puzzle, const CaseGoal *goal, const State *state,
                     uint8_t bottom);

/* Whether a sticker has any bearing on the goal. `frame` is goal_frame's from before any move. */
bool goal_minds(const Puzzle *puzzle, const CaseGoal *goal, const State *state, int frame,
                PlaceId place);
