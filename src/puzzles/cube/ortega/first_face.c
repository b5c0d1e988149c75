/* Ortega's first step: one face of one colour, with its corners in any order. */
#include "base/memory.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/ortega/ortega.h"
#include "teach/idea.h"

#define BOTH_GAPS "Hold the two gaps on the right."
#define A_GAP "Hold a gap at the front right."
#define OVER_THE_GAP "Turn the top until the corner is above that gap."

static const Idea ideas[] = {
    {.title = "Two gaps, {white} to the side",
     .name = "One turn down",
     .when = "Two gaps are side by side, and a top corner has {white} facing sideways.",
     .holding = BOTH_GAPS,
     .turning = "Turn the top until that {white} faces you. Here it is then on the right.",
     .mirror = "If it comes out on the left, the gaps must be on the left too",
     .then = "That side has nothing to lose, so one turn takes the corner down.",
     .forms = {{"FUR", "FUR=D DFR!D DRB!D", "R'", NULL}},
     .places = true,
     .gap = "DFR"},
    {.title = "Two gaps, {white} up",
     .name = "Straight down",
     .when = "Two gaps are side by side, and a top corner has {white} facing up.",
     .holding = BOTH_GAPS,
     .turning = "Turn the top until the corner is at the back right.",
     .mirror = "Or, with the gaps and the corner on the left",
     .then = "That side has nothing to lose, so half a turn takes the corner down.",
     .forms = {{"UBR", "UBR=D DFR!D DRB!D", "R2", NULL}},
     .places = true,
     .gap = "DFR"},
    {.title = "One gap, {white} to the side",
     .name = "Insert",
     .when = "A top corner has {white} facing sideways.",
     .holding = A_GAP,
     .turning = OVER_THE_GAP " Its {white} should face right.",
     .mirror = "If {white} faces you, hold both at the front left instead",
     .then = "Raise the gap, turn the corner into it, and lower it again.",
     .forms = {{"RUF", "RUF=D DFR!D", "R U R'", NULL}},
     .places = true,
     .gap = "DFR"},
    {.title = "One gap, {white} up",
     .name = "Tip it over",
     .when = "A top corner has {white} facing up.",
     .holding = A_GAP,
     .turning = OVER_THE_GAP,
     .mirror = "Or, with both at the front left",
     .then = "This tips the corner over, so that {white} faces sideways. Then it can go in.",
     .forms = {{"UFR", "UFR=D DFR!D", "R U2 R'", NULL}},
     .gap = "DFR",
     .example_rest = "U' R U R'"},
    {.title = "In the bottom, but twisted",
     .name = "Lift",
     .when = "A bottom corner has {white} facing sideways.",
     .holding = "Hold the corner at the front right. Its {white} should face right.",
     .mirror = "If {white} faces you, hold it at the front left instead",
     .then = "Lift it to the top layer. From there it can go in properly.",
     .forms = {{"RDF", "RDF=D", "R U R'", NULL}},
     .gap = "DFR",
     .example_rest = "U' R U R'"},
};

static const IdeaList face_ideas = {ideas, COUNT_OF(ideas)};

static bool on_bottom(const Puzzle *puzzle, PlaceId place)
{
    return puzzle->places[place].face == FACE_D;
}

/* Does nothing for a place that has not the first colour, or is part of the face already. */
static void plan_corner(Planner *planner, int place)
{
    if (planner->state.stickers[place] != planner->teacher->first_face ||
        on_bottom(planner->puzzle, (PlaceId)place))
        return;
    PieceInHand corner = piece_in_hand(planner, (PlaceId)place);
    plan_ideas(planner, &face_ideas, &corner);
}

static void plan_next(Planner *planner)
{
    planner_hold(planner);
    plan_easiest(planner, planner->puzzle->place_count, plan_corner);
}

bool builds_on_best_side(const Teacher *teacher, const State *state, const State *target)
{
    const Puzzle *puzzle = teacher->puzzle;
    int counts[CUBE_FACES] = {0};
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        counts[puzzle->places[place].face] += state->stickers[place] == teacher->first_face;
    int best = FACE_D;
    for (int face = 0; face < CUBE_FACES; face++)
        if (counts[face] > counts[best])
            best = face;
    return target->stickers[puzzle_place(puzzle, best, 0, 0)] == teacher->first_face;
}

const Step first_face_step = {
    .name = "{White} face",
    .lesson =
        "Make the bottom {white}. Its sides need not match, so any {white} corner may fill any "
        "gap: a place on the bottom that is not {white} yet.\n\nPut the side that shows most "
        "{white} on the bottom, and choose a {white} corner. Where its {white} would face the "
        "wrong way, swap right and left.\n\nTake the first of the next pages that fits, and look "
        "again.",
    .aim = "The {piece} goes in any gap in the bottom layer, {white} facing down.",
    .settles = on_bottom,
    .plan_next = plan_next,
    .ideas = &face_ideas,
};
