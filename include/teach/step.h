/* What a method is made of, and the planner that its steps write their entries through.
 * Every sentence here may use the placeholders of teach/placeholders.h. */
#pragma once

#include "teach/placeholders.h"

typedef struct Guide Guide;
typedef struct Planner Planner;
typedef struct Rule Rule;

typedef struct {
    const char *name;
    const char *lesson; /* For the guide: the goal, and how to get there. */
    const char *aim;    /* For the entries of its rules, with {piece} for the piece's name. */

    bool for_core; /* It is written for the smaller puzzle that a Reduction leads to. */
    /* How it is held: the first colour is on the bottom unless this is set. */
    bool first_on_top;
    /* Rotations from that hold to the one in which the lesson has the puzzle. NULL where the
     * lesson says nothing of a hold of its own. */
    const char *lesson_hold;
    bool from_above; /* Its cases are told apart on the last layer, so they get its diagram. */

    /* Whether the sticker at `place` is right once this step and those before it are complete. It
     * gives the goal's picture. */
    bool (*settles)(const Puzzle *puzzle, PlaceId place);
    /* However the puzzle is held. Asked only where the steps before are complete. NULL means that
     * every sticker that the step settles is right. */
    bool (*is_done)(const Teacher *teacher, const State *state);
    /* Adds the entries for one piece or case. It is called again until the step is done, possibly
     * after other moves, so it works from the state alone and ends nearer to the goal than it
     * began, with the steps before complete. */
    void (*plan_next)(Planner *planner);

    /* The step's cases, which the guide shows and `plan_by_rules` runs. */
    const Rule *rules;
    int rule_count;
    int most_repeats; /* Of its sequences, where the guide promises a limit; otherwise 0. */
    /* Sequences of earlier steps that it needs but has no page for, by name and ending with NULL.
     * May be NULL. */
    const char *const *reuses;
    const struct IdeaList *ideas; /* Those that the guide shows, or NULL. */
    /* Adds cases that are neither rules nor ideas to the guide, with `guide_add_example`. May be
     * NULL. */
    void (*add_examples)(const Teacher *teacher, Guide *guide);
} Step;

#define REUSES(...) .reuses = ((const char *const[]){__VA_ARGS__, NULL})

/* How a puzzle is read as a smaller one, its core, once the first steps of its method are done: a
 * big cube with whole centres and edges is a 3x3. */
typedef struct {
    const PuzzleType *core;
    PlaceId (*core_place)(const Puzzle *puzzle, PlaceId place); /* That a place is part of. */
    Move (*lift_move)(const Puzzle *puzzle, Move core_move);
} Reduction;

struct Method {
    const char *name;  /* For programs: "beginner", "cfop". */
    const char *title; /* Of a solve that follows it. */
    const Step *const *steps;
    int step_count;
    const Reduction *reduction; /* Or NULL. */
    /* For someone who is choosing: "Two-look CFOP", and one short line. A puzzle's only method
     * needs neither. */
    const char *label, *summary;

    /* For the guide. A method without an overview is not taught, and only tells a solve's steps
     * apart. */
    const char *overview;
    const char *drills; /* The set of cases to train first, by its name; or NULL. */
    /* Notation to try out, or NULL. The puzzle's first method has the Wording's instead. */
    const struct Exercise *exercises;
    const char *pieces;        /* The kinds of piece, or NULL for no such page, */
    const char *marked_pieces; /* with these marked in the picture: see teach/pattern.h, */
    bool shows_centres_alone;  /* and all others grey but the centres. */
    const char *holding;       /* How to bring the first colour to the bottom. */

    /* Each may be NULL. The first answers teacher_steps_done at once, instead of step by step. */
    int (*steps_done)(const Teacher *teacher, const State *state);
    /* Whether the solver could be working toward this solved state, which is one of the
     * holdings. */
    bool (*may_aim_for)(const Teacher *teacher, const State *state, const State *target);
};

#define STEP_BY_STEP "Step by step, {white} first"

struct Teacher {
    const Puzzle *puzzle;
    const Method *method;
    uint8_t first_face, last_face; /* The two colours, as a State holds them. */
    Teacher *core;                 /* Of the method's Reduction, or NULL. It owns its puzzle. */

    /* The player's own, for the steps that take theirs from a set of cases; or NULL. Borrowed. */
    const struct AlgorithmBook *algorithms;
    State solved[MAX_HOLDINGS];
};

/* For `Step.settles`. */
static inline bool every_place(const Puzzle *puzzle, PlaceId place)
{
    return place < puzzle->place_count;
}

struct Planner {
    const Teacher *teacher;
    const Puzzle *puzzle;
    const Step *step;
    State state; /* After the moves so far. */
    /* The solved state that the method is working toward, held as `state` is. Anchored pieces
     * decide it where there are any; otherwise it is the one with most corners of the first colour
     * in place. */
    State target;
    Plan *plan;
    Move previous; /* The last turn, as the puzzle is held now. Its amount is 0 before the first. */
};

/* Starts an entry with its reason. The caller fills in the piece, the aim, the marks and any
 * sequence's name; the step's name and number are filled in afterwards. */
PlanEntry *planner_begin(Planner *planner, const char *why, ...) PRINTF_LIKE(2, 3);

/* The same, with the piece, its marks and the step's aim filled in. */
PlanEntry *planner_begin_about(Planner *planner, const char *why, const char *piece,
                               const PlanMarks *marks);

/* Sequences are never shortened, so one may begin by undoing the last move of another. Where
 * `first` would, this makes the entry say that it is no mistake. */
void planner_mention_undoing(const Planner *planner, PlanEntry *entry, Move first);

/* Makes moves and adds them to the last entry. */
void planner_turn(Planner *planner, Move move);
void planner_play(Planner *planner, const Alg *moves);
void planner_play_marked(Planner *planner, const Alg *moves, PlanMarks *marks); /* They follow. */

/* Adds an entry that turns the whole puzzle to be held as the step asks, unless it is already. */
void planner_hold(Planner *planner);

/* The teacher whose puzzle the step is written for: the core, or this one. */
const Teacher *teacher_for_step(const Teacher *teacher, const Step *step);

/* The state as that teacher's puzzle has it. */
State state_for_step(const Teacher *teacher, const Step *step, const State *state);

/* See `Planner.target`. */
State teacher_target(const Teacher *teacher, const State *state);

/* The fewest rotations that bring a solved state's first colour to where the step has it. */
int teacher_holding_for(const Teacher *teacher, const Step *step, const State *target);
