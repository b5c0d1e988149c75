#include "puzzles/cube/ortega/ortega.h"

#include "puzzles/cube/cfop/corner_notes.h"
#include "puzzles/cube/geometry.h"
#include "teach/cases/case_step.h"

static const CaseNote face_notes[] = {
    SUNE_NOTE,
    ANTI_SUNE_NOTE,
    {"H", H_LOOK, NULL, "Turn the top until one pair of headlights faces you.", TOP_CORNERS},
    PI_NOTE,
    {"Headlights", HEADLIGHTS_LOOK, NULL, "Turn the top until the headlights face left.",
     "UFL UBL"},
    CHAMELEON_NOTE,
    {"Bowtie", BOWTIE_LOOK, NULL,
     "Turn the top until the front left corner has {yellow} facing you.", "UFL"},
};

#define FINISHED_LAYER_DOWN "Hold the finished layer on the bottom."

static const CaseNote layer_notes[] = {
    {"Diagonal-diagonal", "Neither layer has a bar. Any side will do.", NULL, NULL, TOP_CORNERS},
    {"Adjacent-adjacent", "Each layer has one bar.",
     "Hold the cube with a bar at the bottom front.", "Turn the top until its bar is in front too.",
     "UFL UFR"},
    {"Adjacent-diagonal", "One layer has one bar, and the other has none.",
     "Hold the layer with the bar on top.", "Turn the top until the bar is in front.", "UFL UFR"},
    {"Adjacent", "One layer is finished, and the other has one bar.", FINISHED_LAYER_DOWN,
     "Turn the top until its bar is on the left.", "UFL UBL"},
    {"Diagonal", "One layer is finished, and the other has no bar.", FINISHED_LAYER_DOWN, NULL,
     TOP_CORNERS},
};

static bool on_top_or_bottom(const Puzzle *puzzle, PlaceId place)
{
    return puzzle->places[place].face == FACE_U || puzzle->places[place].face == FACE_D;
}

static const CaseStep last_face_by_cases = {
    {.name = "{Yellow} face (OLL)",
     .lesson = "Make the top {yellow} with one algorithm. Its sides need not match "
               "either.\n\n" COUNT_THE_CORNERS,
     .aim = "The {piece} must all show {yellow} on top.",
     .settles = on_top_or_bottom,
     BY_CASES},
    .set = "ortega-oll",
    .pieces_name = "{yellow} corners",
    NOTES(face_notes),
};

static const CaseStep both_layers_step = {
    {.name = "Both layers (PBL)",
     .lesson = "Put both layers in order with one algorithm, and a last turn of the top.\n\nLook "
               "round each layer for bars: two stickers of one colour side by side. A layer has "
               "none, one, or four, and with four it is finished. Either layer may be held on "
               "top.",
     .aim = "The {piece} must make a bar on every side of both layers.",
     .settles = every_place,
     BY_CASES},
    .set = "pbl",
    .pieces_name = "corners",
    NOTES(layer_notes),
};

static const Step *const steps[] = {&first_face_step, &last_face_by_cases.step,
                                    &both_layers_step.step};

const Method ortega_method = {
    .name = "ortega",
    .title = "Ortega, {white} first",
    .label = "Ortega",
    .summary = "Two faces, then both layers: 12 algorithms.",
    .overview = "Ortega solves a 2x2 in three steps, with 12 algorithms and about half the turns "
                "of the beginner's method.\n\nYou make one face, without minding its sides, and "
                "then the opposite face. One last algorithm puts both layers in order at once.",
    .drills = "ortega-oll",
    .holding = "Turn the whole cube so that the side with most {white} is on the bottom.",
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .may_aim_for = builds_on_best_side,
};
