/* CFOP with a two-look last layer: OLL and PLL each take two algorithms from a short list. */
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/cfop/corner_notes.h"
#include "puzzles/cube/cfop/steps.h"
#include "teach/pattern.h"

#define TOP_EDGES "UF UR UB UL"

static const CaseNote cross_notes[] = {
    {"Line", "Two opposite edges are {yellow} on top.", NULL,
     "Turn the top until the line runs from left to right.", "UL UR"},
    {"L", "Two neighbouring edges are {yellow} on top.", NULL,
     "Turn the top until the two {yellow} edges are at the back and on the left.", "UB UL"},
    {"Dot",
     "No edge is {yellow} on top. From any side, do the line's algorithm, and then again with Fw "
     "for F.",
     NULL, NULL, TOP_EDGES},
};

static const CaseNote face_notes[] = {
    SUNE_NOTE,
    ANTI_SUNE_NOTE,
    {"H", H_LOOK, NULL, "Turn the top until the headlights face left and right.", TOP_CORNERS},
    PI_NOTE,
    {"Headlights", HEADLIGHTS_LOOK, NULL, "Turn the top until the headlights face you.", "UFL UFR"},
    CHAMELEON_NOTE,
    {"Bowtie", BOWTIE_LOOK, NULL,
     "Turn the top until the front right corner has {yellow} facing you.", "UFR"},
};

static const CaseNote corner_notes[] = {
    {"Adjacent", "One side has headlights. The two corners across from them change places.", NULL,
     "Turn the top until the headlights are on the left.", "UFL UBL"},
    {"Diagonal", "No side has headlights. Two opposite corners change places, from any side.", NULL,
     NULL, TOP_CORNERS},
};

#define FINISHED_SIDE_AT_THE_BACK "Turn the top until its finished side is at the back."

static const CaseNote edge_notes[] = {
    {"Ua",
     "One side is finished. With it at the back, the front edge matches the right headlights.",
     NULL, FINISHED_SIDE_AT_THE_BACK, "UF"},
    {"Ub", "One side is finished. With it at the back, the front edge matches the left headlights.",
     NULL, FINISHED_SIDE_AT_THE_BACK, "UF"},
    {"H", "Each edge matches the headlights across from it. Any side will do.", NULL, NULL,
     TOP_EDGES},
    {"Z", "No side is finished, and each edge matches the headlights on a side next to it.", NULL,
     "Turn the top until the front edge matches the left headlights.", "UF UL"},
};

static const CaseStep cross_step_by_cases = {
    {.name = "{Yellow} cross",
     .lesson = "OLL makes the top {yellow}, here in two looks. The first makes a cross.\n\nLook "
               "only at the top of the four edges. With the centre they make a line, an L or a "
               "dot, and each has its algorithm. For the L, do the line's algorithm backwards.",
     .aim = "The {piece} must all show {yellow} on top, to make a cross.",
     .settles = up_to_last_cross,
     BY_CASES},
    .set = "2look-oll",
    .pieces_name = "{yellow} edges",
    NOTES(cross_notes),
};

static const CaseStep face_step = {
    {.name = "{Yellow} face",
     .lesson = "OLL's second look makes the whole top {yellow}.\n\n" COUNT_THE_CORNERS,
     .aim = "The {piece} must all show {yellow} on top.",
     .settles = up_to_last_face,
     BY_CASES},
    .set = "2look-oll",
    .pieces_name = "{yellow} corners",
    NOTES(face_notes),
};

/* The top need not match the layers below yet, as the edges' algorithm has its own angle. */
static bool corners_are_in_order(const Teacher *teacher, const State *state)
{
    State held = *state, target = teacher_target(teacher, state);
    state_hold(teacher->puzzle, &held, teacher_holding_for(teacher, &face_step.step, &target));
    return pattern_holds(teacher, "FUL=FUR BUL=BUR", &held, &held);
}

static const CaseStep corners_step = {
    {.name = "{Yellow} corners",
     .lesson = "PLL puts the top layer in order, again in two looks. The first is for the "
               "corners.\n\nLook round its sides for headlights: two corners that show the same "
               "colour. One side has them, or none does. When all four have, go on: the top need "
               "not match the layers below yet.",
     .aim = "The {piece} must make headlights on every side.",
     .settles = up_to_last_corners,
     .is_done = corners_are_in_order,
     BY_CASES},
    .set = "2look-pll",
    .pieces_name = "{yellow} corners",
    NOTES(corner_notes),
};

static const CaseStep edges_step = {
    {.name = "{Yellow} edges",
     .lesson = "PLL's second look moves the edges, and the cube is done.\n\nA side of the top "
               "layer is finished where its edge matches its headlights. One side is, or none is. "
               "See which headlights the other edges match. After the algorithm, turn the top to "
               "match the layers below.",
     .aim = "The {piece} must each go between the corners of their colour.",
     .settles = every_place,
     BY_CASES},
    .set = "2look-pll",
    .pieces_name = "{yellow} edges",
    NOTES(edge_notes),
};

static const Step *const steps[] = {
    &bottom_cross_step, &pairs_by_ideas_step, &cross_step_by_cases.step,
    &face_step.step,    &corners_step.step,   &edges_step.step,
};

const Method two_look_method = {
    .name = "2look",
    .title = "Two-look CFOP, {white} cross",
    .label = "Two-look CFOP",
    .summary = "Pairs by eye, and 16 algorithms.",
    .overview = "CFOP is how most speedcubers solve: the Cross, the First two layers, and then "
                "Orienting and Permuting the last layer. It takes about half the turns of the "
                "beginner's method.\n\nHere it has six steps and 16 algorithms. The first two "
                "steps need none: they are done by eye. Take up one step at a time, and do the "
                "others the way you know.",
    .drills = "2look-oll",
    .exercises = cfop_exercises,
    .holding = CENTRES_DOWN_AND_UP,
    .steps = steps,
    .step_count = COUNT_OF(steps),
};
