/* The first two layers, a corner and its edge at a time. */
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/cfop/steps.h"
#include "puzzles/cube/geometry.h"
#include "teach/guide.h"
#include "teach/pattern.h"

#include <stdio.h>
#include <string.h>

enum { SLOTS = 4 };

#define F2L "f2l"

/* The holding, turned about the upright axis alone, that has the slot at the front right. */
static int holding_for_slot(const Planner *planner, const PlaceSet *slot)
{
    const Puzzle *puzzle = planner->puzzle;
    PlaceId front_right = pattern_sticker(planner->teacher, "FR");
    int spins = 0;
    while (!place_set_has(slot,
                          move_landing(puzzle, move_rotation(puzzle, AXIS_U, -spins), front_right)))
        spins++;
    return spins ? holding_after(puzzle, 0, move_rotation(puzzle, AXIS_U, spins)) : 0;
}

static void plan_by_algorithm(Planner *planner, const CaseSet *set, int index, const State *held,
                              int holding, const char *name)
{
    const Teacher *teacher = planner->teacher;
    CaseSolution solution;
    if (!case_solve_as(planner->puzzle, set, teacher->algorithms, index, held, &solution))
        return;
    solution.holding = holding;
    State ready = case_ready_state(planner->puzzle, &solution, planner->state);
    CaseWords words = {0};
    describe_pair(teacher, planner->step, &set->cases[index], &solution.algorithm, &ready, &words);
    plan_case(planner, set, &solution, &words, name);
    alg_free(&solution.algorithm);
}

/* Even where pairs are taught by their ideas, a player who has chosen an algorithm gets it. */
static bool has_algorithm(const Teacher *teacher, const Step *step, const CaseSet *set, int index)
{
    return step == &pairs_by_cases_step ||
           case_has_own(teacher->puzzle, set, teacher->algorithms, index);
}

/* The pair of the slot that is so many quarter turns of the cube from the front right. False where
 * it is in. */
static bool take_pair(const Planner *planner, int spins, PieceInHand *pair)
{
    const Puzzle *puzzle = planner->puzzle;
    Move back = move_rotation(puzzle, AXIS_U, -spins);
    PlaceId corner_home = move_landing(puzzle, back, pattern_sticker(planner->teacher, "DFR"));
    PlaceId edge_home = move_landing(puzzle, back, pattern_sticker(planner->teacher, "FR"));
    PlaceId corner = find_sticker(puzzle, &planner->state, &planner->target, corner_home);
    PlaceId edge = find_sticker(puzzle, &planner->state, &planner->target, edge_home);
    *pair = piece_in_hand(planner, edge);
    place_set_add_piece(puzzle, &pair->marks.piece, corner);
    place_set_add_piece(puzzle, &pair->marks.goal, corner_home);
    char *kind = strrchr(pair->name, ' ');
    snprintf(kind, sizeof pair->name - (size_t)(kind - pair->name), " pair");
    return corner != corner_home || edge != edge_home;
}

static void plan_pair(Planner *planner, int slot)
{
    const CaseSet *set = case_set_named(planner->puzzle, F2L);
    PieceInHand pair;
    if (!take_pair(planner, slot, &pair))
        return;
    for (int ideas = 0; ideas < MOST_IDEAS; ideas++) {
        int holding = holding_for_slot(planner, &pair.marks.goal);
        State held = planner->state;
        state_hold(planner->puzzle, &held, holding);
        int index = case_recognise(planner->puzzle, set, &held);
        if (index != NO_CASE && has_algorithm(planner->teacher, planner->step, set, index)) {
            plan_by_algorithm(planner, set, index, &held, holding, pair.name);
            return;
        }
        if (!plan_idea(planner, &pair_ideas, &pair,
                       index == NO_CASE ? NULL : set->cases[index].title.text))
            return;
    }
}

static void plan_next(Planner *planner)
{
    planner_hold(planner);
    plan_easiest(planner, SLOTS, plan_pair);
}

static void add_cases(const Teacher *teacher, Guide *guide)
{
    Idea lift = pair_ideas.ideas[0];
    lift.title = "Lift: a piece is in another slot";
    lift.when = "The corner or the edge is down in a slot that is not its own.";
    lift.example_rest = "y U R U R' U R U R' y' U2 R U R' U2 R U' R' U R U' R'";
    guide_add_idea(guide, &lift);
    guide_add_cases(guide, case_set_named(teacher->puzzle, F2L), describe_pair);
}

#define PAIRS                                                                                      \
    .name = "First two layers",                                                                    \
    .aim = "The {piece} goes in the slot between the centres of its colours.",                     \
    .settles = below_last_layer, .plan_next = plan_next

const Step pairs_by_ideas_step = {
    PAIRS,
    .lesson = "F2L: put each {white} corner in together with the edge that has its other two "
              "colours. Their place is a slot.\n\nLift both to the top, pair them, and insert the "
              "pair. To pair them, hide one: turn it down out of the top, while the top brings the "
              "other round. If the slot is on your left, swap right and left.\n\nTake the first of "
              "the next pages that fits, and look again.",
    .ideas = &pair_ideas,
};

const Step pairs_by_cases_step = {
    PAIRS,
    .lesson = "F2L has 41 cases. Each algorithm is a short way through the same ideas: hide one "
              "piece, pair the two, and insert them.\n\nChoose a {white} corner and its edge. Lift "
              "either out of any other slot, and hold their own at the front right. Turn the top "
              "until the corner is above the slot. If it is in the slot, match the edge to a "
              "centre instead. Then find the page.",
    .add_examples = add_cases,
};
