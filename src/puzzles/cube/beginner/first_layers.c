/* The first layer's corners, on the 3x3 and the 2x2, and the 3x3's middle layer. */
#include "base/memory.h"
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/geometry.h"
#include "teach/rule.h"

/* It does not end with a turn of the top, so lining up the next corner never undoes its last
 * move. */
static const Sequence corner_insert = {"Corner insert", "U R U' R'"};
static const Sequence right_insert = {"Right insert", "U R U' R' U' F' U F"};
static const Sequence left_insert = {"Left insert", "U' L' U L U F U' F'"};

/* The two cubes differ only in how a corner's place is known. */
#define CORNER_RULE(title_, pattern, then_, times_, TURNING, SEES)                                 \
    {                                                                                              \
        .title = (title_), .layer = "U", .turning = (TURNING),                                     \
        .holding = "Hold the cube with its place at the front right.", .sees = SEES(pattern),      \
        .then = (then_), .sequence = &corner_insert, .times = (times_), .pieces = "UFR"            \
    }

#define CORNER_RULES(TURNING, SEES, NONE_ON_TOP)                                                   \
    CORNER_RULE("{White} facing you", "FUR=D RUF=R UFR=F",                                         \
                "It is above its place with {white} facing you. One corner insert takes it down.", \
                1, TURNING, SEES),                                                                 \
        CORNER_RULE("{White} facing up", "UFR=D FUR=R RUF=F",                                      \
                    "It is above its place with {white} facing up. Three corner inserts take it "  \
                    "down the right way.",                                                         \
                    3, TURNING, SEES),                                                             \
        CORNER_RULE("{White} facing right", "RUF=D FUR=F UFR=R",                                   \
                    "It is above its place with {white} facing right. Five corner inserts take "   \
                    "it down the right way.",                                                      \
                    5, TURNING, SEES),                                                             \
    {                                                                                              \
        .title = "Stuck in the bottom layer",                                                      \
        .holding = NONE_ON_TOP                                                                     \
            ", and this one is twisted or in the wrong place. Hold it at the front right.",        \
        .sees = "FDR=D | RDF=D | DFR=D FDR!F",                                                     \
        .then =                                                                                    \
            "One corner insert lifts the stuck corner to the top layer. From there it can go in "  \
            "properly.",                                                                           \
        .sequence = &corner_insert, .pieces = "DFR", .frees = true, .example_rest = "U R U' R'"    \
    }

#define ANYWHERE(pattern) pattern
#define BESIDE_A_PLACED_CORNER(pattern) pattern " DFL=D FDL=F | " pattern " DRB=D RDB=R"

static const Rule corner_rules[] = {
    CORNER_RULES("Turn the top until the corner is between the centres of its other colours.",
                 ANYWHERE, "No top corner has {white} on it")};

static const Rule small_corner_rules[] = {CORNER_RULES(
    "Turn the top until the corner is over its place, beside a placed corner that shares a side "
    "colour.",
    BESIDE_A_PLACED_CORNER, "No {white} corner on top shares a side colour with a placed one")};

#define OVER_ITS_CENTRE                                                                            \
    .layer = "U",                                                                                  \
    .turning = "Turn the top until the edge's side colour matches the centre under it.",           \
    .holding = "Turn the whole cube until the edge and its centre face you."

static const Rule middle_rules[] = {
    {.title = "The edge goes to the right",
     OVER_ITS_CENTRE,
     .sees = "FU=F UF=R",
     .then = "Its top colour matches the centre on the right, so the right insert takes it down "
             "to the right.",
     .sequence = &right_insert,
     .pieces = "FU"},
    {.title = "The edge goes to the left",
     OVER_ITS_CENTRE,
     .sees = "FU=F UF=L",
     .then = "Its top colour matches the centre on the left, so the left insert takes it down to "
             "the left.",
     .sequence = &left_insert,
     .pieces = "FU"},
    {.title = "Stuck in the middle layer",
     .holding = "Every top edge has {yellow}, and this edge is flipped or in the wrong place. Hold "
                "it at the front right.",
     .sees = "FR!U RF!U FR!F | FR!U RF!U RF!R",
     .then = "The right insert pushes the stuck edge out to the top layer. From there it can go "
             "in properly.",
     .sequence = &right_insert,
     .pieces = "FR",
     .frees = true,
     .example_rest = "U2 U R U' R' U' F' U F"},
};

static bool in_first_layer(const Puzzle *puzzle, PlaceId place)
{
    return puzzle->places[place].layer[AXIS_U] == puzzle->layer_count - 1 ||
           puzzle_piece_at(puzzle, place)->kind == PIECE_CENTRE;
}

bool below_last_layer(const Puzzle *puzzle, PlaceId place)
{
    return puzzle->places[place].layer[AXIS_U] > 0 ||
           puzzle_piece_at(puzzle, place)->kind == PIECE_CENTRE;
}

const Step first_corners_step = {
    .name = "{White} corners",
    .lesson =
        "Fill in the four {white} corners, so that the whole first layer matches the "
        "centres.\n\nTurn the cube over (x2): {white} stays on the bottom from now on. Find a top "
        "corner with {white} on it, and put it above its place, at the front right. Repeat "
        "this sequence until it is down with {white} underneath.",
    .aim = "The {piece} goes in the bottom layer, between the centres of its colours.",
    .for_core = true,
    .settles = in_first_layer,
    RULES(corner_rules),
};

const Step small_first_layer_step = {
    .name = "{White} layer",
    .lesson = "Make the bottom {white}, with its side colours matching all the way round.\n\nHold "
              "any {white} corner with {white} facing down: that one is placed. Find a {white} "
              "corner on top that shares a side colour with it. Find the side where the placed "
              "corner shows that colour: the new one goes next to it there. Put it above that "
              "place, and repeat this sequence until it is in.",
    .aim = "The {piece} goes in the bottom layer, beside a corner that shares a side colour.",
    .settles = in_first_layer,
    RULES(small_corner_rules),
};

const Step middle_layer_step = {
    .name = "Middle layer",
    .lesson =
        "Put in the four edges of the middle layer.\n\nFind an edge in the top layer that has no "
        "{yellow} on it. Match its side colour to a centre; its top colour then says whether it "
        "goes down to the right or to the left. The two sequences are mirror images.",
    .aim = "The {piece} goes in the middle layer, between the centres of its colours.",
    .for_core = true,
    .settles = below_last_layer,
    RULES(middle_rules),
};
