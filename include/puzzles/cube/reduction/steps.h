/* The steps of reduction, and what they share. */
#pragma once

#include "teach/guide.h"
#include "teach/step.h"

extern const Step first_centre_step, opposite_centre_step, third_centre_step, fourth_centre_step;
extern const Step last_centres_step;
extern const Step pairing_step, last_pairs_step;
extern const Step flip_parity_step, swap_parity_step;

/* The `plan_next` of the first four. */
void plan_bars(Planner *planner);

/* The work on one piece: a setup that gets it ready, and the moves that put it in place. Each
 * becomes an entry of the plan. */
typedef struct {
    char piece[48];
    char aim[128];
    Alg setup;
    char setup_why[256];
    Alg moves;
    char why[256];
    const char *sequence;
    /* The marks are where the pieces stand after the setup. `also_marked` is marked along with the
     * piece during the setup. */
    PlanMarks marks;
    PlaceSet also_marked;
} PieceTask;

#define SAY(field, ...) snprintf(field, sizeof(field), __VA_ARGS__)

/* Adds an entry for each part that has moves, and releases the moves. */
void task_plan(Planner *planner, PieceTask *task);

/* Marks the pieces that the moves take to `goal`. */
PlanMarks marks_leading_to(const Puzzle *puzzle, const PlaceSet *goal, const Alg *moves);

/* Adds a case with these moves to the guide, and releases them. */
void example_add(Guide *guide, Example example, Alg *moves);

/* Whether the move turns the same layers as the one before it. */
bool repeats_layers(const Planner *planner, Move move);
