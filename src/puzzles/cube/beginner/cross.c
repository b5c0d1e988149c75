/* The 3x3's first step: each edge goes to the bottom layer, under its centre, and up. */
#include "base/memory.h"
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/geometry.h"
#include "teach/rule.h"

static const Sequence half_turn = {NULL, "F2"};
static const Sequence round_the_side = {NULL, "D R F' R'"};
static const Sequence drop = {NULL, "R' D' R"};

#define UNDER_ITS_CENTRE                                                                           \
    .layer = "D",                                                                                  \
    .turning =                                                                                     \
        "Turn the bottom until the edge is under the centre that matches its other colour.",       \
    .holding = "Turn the whole cube until the edge and its centre face you."

static const Rule rules[] = {
    {.title = "Bottom layer, {white} down",
     UNDER_ITS_CENTRE,
     .sees = "DF=U FD=F",
     .then = "{White} faces down, so half a turn of the front brings it up to the top.",
     .sequence = &half_turn,
     .pieces = "DF"},
    {.title = "Bottom layer, {white} in front",
     UNDER_ITS_CENTRE,
     .sees = "FD=U DF=F",
     .then = "{White} faces you, so half a turn would leave it flipped. Take it up by way of the "
             "right side. The last move only puts that side back.",
     .sequence = &round_the_side,
     .pieces = "FD"},
    {.title = "In the middle layer",
     .holding = "Hold the cube with the edge at the front right.",
     .sees = "FR=U | RF=U",
     .then = "Take it down, move it aside, and put the right side back. Now it is in the bottom "
             "layer, and can go up from there.",
     .sequence = &drop,
     .pieces = "FR",
     .frees = true,
     .example_rest = "F2"},
    {.title = "On top, but wrong",
     .holding =
         "The edge is in the top layer, but flipped or over the wrong centre. Hold it in front.",
     .sees = "FU=U | UF=U FU!F",
     .then = "Half a turn of the front sends it to the bottom layer, to go up again the right way.",
     .sequence = &half_turn,
     .pieces = "FU",
     .frees = true,
     .example_rest = "D R F' R'"},
};

static bool in_cross(const Puzzle *puzzle, PlaceId place)
{
    PieceKind kind = puzzle_piece_at(puzzle, place)->kind;
    return kind == PIECE_CENTRE || (kind == PIECE_EDGE && puzzle->places[place].layer[AXIS_U] == 0);
}

const Step cross_step = {
    .name = "{White} cross",
    .lesson = "Make a {white} cross on top, so that the other colour of each {white} edge matches "
              "the centre below it.\n\nHold the {white} centre on top. Find an edge with {white} "
              "on it, and see which of the next four cases it is. Then find another. No case "
              "disturbs an edge that is in.",
    .aim = "The {piece} goes between the two centres of its colours.",
    .for_core = true,
    .first_on_top = true,
    .settles = in_cross,
    RULES(rules),
};
