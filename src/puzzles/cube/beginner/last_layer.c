/* The last layer's four steps. The 2x2 shares the two that are about corners. */
#include "base/memory.h"
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/geometry.h"
#include "teach/rule.h"

static const Sequence cross_maker = {"Cross maker", "F R U R' U' F'"};
static const Sequence sune = {"Sune", "R U R' U R U2 R'"};
static const Sequence corner_cycle = {"Corner cycle", "R' F R' B2 R F' R' B2 R2"};
static const Sequence edge_cycle = {"Edge cycle", "R U' R U R U R U' R' U' R2"};

static const Rule cross_rules[] = {
    {.title = "A line",
     .turning = "The {yellow} edges on top make a line. Turn the top until it runs from left to "
                "right.",
     .layer = "U",
     .sees = "UL=U UR=U UF!U UB!U",
     .then = "With the {yellow} line running left to right, the cross maker finishes the cross.",
     .sequence = &cross_maker,
     .pieces = "UL UR",
     .pieces_name = "{yellow} edges"},
    {.title = "An L",
     .turning =
         "The {yellow} edges on top make an L. Turn the top until they are at the back and on "
         "the left.",
     .layer = "U",
     .sees = "UB=U UL=U UF!U UR!U",
     .then = "With the {yellow} L at the back and left, the cross maker turns it into a line.",
     .sequence = &cross_maker,
     .pieces = "UB UL",
     .pieces_name = "{yellow} edges",
     .example_rest = "F R U R' U' F'"},
    {.title = "A dot",
     .sees = "UF!U UR!U UB!U UL!U",
     .then =
         "No edge has {yellow} on top. The cross maker, held any way round, turns this dot into an "
         "L.",
     .sequence = &cross_maker,
     .pieces = "UF UR UB UL",
     .pieces_name = "{yellow} edges",
     .example_rest = "U2 (F R U R' U' F')2"},
};

static const Rule face_rules[] = {
    {.title = "One corner done",
     .turning = "One corner is {yellow} on top. Turn the top until it is at the front left.",
     .layer = "U",
     .sees = "UFL=U UFR!U UBR!U UBL!U",
     .then = "With the one {yellow} corner at the front left, the Sune twists the other three. "
             "Then look again.",
     .sequence = &sune,
     .pieces = "UFL",
     .pieces_name = "{yellow} corners"},
    {.title = "No corner done",
     .turning =
         "No corner is {yellow} on top. Turn the top until the front left corner has {yellow} "
         "facing left.",
     .layer = "U",
     .sees = "LUF=U UFR!U UBR!U UBL!U",
     .then = "With {yellow} facing left on the front left corner, the Sune leaves one corner "
             "{yellow} on top.",
     .sequence = &sune,
     .pieces = "LUF",
     .pieces_name = "{yellow} corners",
     .example_rest = "R U R' U R U2 R'"},
    {.title = "Two corners done",
     .turning = "Two corners are {yellow} on top. Turn the top until the front left corner has "
                "{yellow} facing you.",
     .layer = "U",
     .sees = "FUL=U UFR=U UBR=U | FUL=U UFR=U UBL=U | FUL=U UBR=U UBL=U",
     .then = "With {yellow} facing you on the front left corner, the Sune leaves one corner "
             "{yellow} on top.",
     .sequence = &sune,
     .pieces = "FUL",
     .pieces_name = "{yellow} corners",
     .example_rest = "R U R' U R U2 R' U2 R U R' U R U2 R'"},
};

static const Rule corner_rules[] = {
    {.title = "Headlights on one side",
     .turning = "One side has headlights: its two top corners show the same colour. Turn the top "
                "until they are at the back.",
     .layer = "U",
     .sees = "BUL=BUR FUL!FUR",
     .then = "The two top corners at the back match, like headlights. The corner cycle gives every "
             "side a pair.",
     .sequence = &corner_cycle,
     .pieces = "BUL BUR",
     .pieces_name = "{yellow} corners"},
    {.title = "No headlights",
     .sees = "FUL!FUR RUF!RUB BUL!BUR LUF!LUB",
     .then = "On no side do the two top corners show the same colour. The corner cycle, from any "
             "side, makes some.",
     .sequence = &corner_cycle,
     .pieces = "FUL FUR",
     .pieces_name = "{yellow} corners",
     .example_rest = "U R' F R' B2 R F' R' B2 R2"},
    {.title = "Headlights on every side",
     .turning = "Every side has headlights. Turn the top until they match the colours below them.",
     .layer = "U",
     .sees = "FUL=F FUR=F BUL=B BUR=B",
     .pieces = "FUL FUR",
     .pieces_name = "{yellow} corners",
     .example_setup = "U"},
};

#define FINISHED_SIDE_AT_THE_BACK                                                                  \
    "One of the four upright sides is all one colour. Turn the whole cube until it is at the "     \
    "back."

static const Rule edge_rules[] = {
    {.title = "The front edge belongs on the right",
     .holding = FINISHED_SIDE_AT_THE_BACK,
     .sees = "BU=B FU=R",
     .then = "The back is done, and the front edge belongs on the right. One edge cycle takes all "
             "three home.",
     .sequence = &edge_cycle,
     .pieces = "FU"},
    {.title = "The front edge belongs on the left",
     .holding = FINISHED_SIDE_AT_THE_BACK,
     .sees = "BU=B FU=L",
     .then =
         "The back is done, and the front edge belongs on the left. That takes two edge cycles.",
     .sequence = &edge_cycle,
     .times = 2,
     .pieces = "FU"},
    {.title = "No upright side is finished",
     .sees = "FU!F RU!R BU!B LU!L",
     .then = "No upright side is all one colour. The edge cycle, from any side, finishes one.",
     .sequence = &edge_cycle,
     .pieces = "FU RU BU LU",
     .pieces_name = "{yellow} edges",
     .example_rest = "y R U' R U R U R U' R' U' R2"},
};

static bool is_corner(const Puzzle *puzzle, PlaceId place)
{
    return puzzle_piece_at(puzzle, place)->kind == PIECE_CORNER;
}

bool up_to_last_face(const Puzzle *puzzle, PlaceId place)
{
    return below_last_layer(puzzle, place) || puzzle->places[place].face == FACE_U;
}

bool up_to_last_cross(const Puzzle *puzzle, PlaceId place)
{
    return below_last_layer(puzzle, place) ||
           (puzzle->places[place].face == FACE_U && !is_corner(puzzle, place));
}

bool up_to_last_corners(const Puzzle *puzzle, PlaceId place)
{
    return up_to_last_face(puzzle, place) || is_corner(puzzle, place);
}

const Step last_cross_step = {
    .name = "{Yellow} cross",
    .lesson = "Make a {yellow} cross on top. Its sides need not match yet.\n\nLook only at the top "
              "of the four edges, and ignore the corners. With the centre they make a dot, an L or "
              "a line. Hold it as the next pages show, and each go of this sequence takes you one "
              "along: dot, L, line, cross.",
    .aim = "The {piece} must all show {yellow} on top, to make a cross.",
    .for_core = true,
    .from_above = true,
    .settles = up_to_last_cross,
    RULES(cross_rules),
    .most_repeats = 3,
};

const Step last_face_step = {
    .name = "{Yellow} face",
    .lesson = "Make the whole top {yellow}. Its sides need not match yet.\n\nCount the corners "
              "that are {yellow} on top: one, none or two. The next pages say how to turn the top "
              "for each. Then do the Sune (say \"soon\"), and count again.",
    .aim = "The {piece} must all show {yellow} on top.",
    .for_core = true,
    .from_above = true,
    .settles = up_to_last_face,
    RULES(face_rules),
    .most_repeats = 3,
};

const Step last_corners_step = {
    .name = "{Yellow} corners",
    .lesson =
        "Move the top corners to their places.\n\nLook round the sides of the top layer for "
        "\"headlights\": two corners that show the same colour on one side. Put them at the back, "
        "do the corner cycle, and look again. When every side has them, turn the top to match the "
        "layer below.",
    .aim = "The {piece} must each match the two sides below them.",
    .for_core = true,
    .from_above = true,
    .settles = up_to_last_corners,
    RULES(corner_rules),
    .most_repeats = 2,
};

const Step last_edges_step = {
    .name = "{Yellow} edges",
    .lesson = "Move the top edges to their places, and the cube is done.\n\nLook round the four "
              "upright sides for one that is all one colour, and hold it at the back. Turn the "
              "whole cube for this, not the "
              "top, or the corners will be out of place. Do the edge cycle, and look again.",
    .aim = "The {piece} must move round the top, to match the side below.",
    .for_core = true,
    .from_above = true,
    .settles = every_place,
    RULES(edge_rules),
    .most_repeats = 3,
};
