/* CFOP's cross, which is built on the bottom an edge at a time. */
#include "puzzles/cube/cfop/steps.h"
#include "puzzles/cube/geometry.h"

#define OWN_CENTRE_IN_FRONT "Find the centre that matches its other colour, and hold that in front."
#define OTHER_COLOUR_IN_FRONT "Hold the cube with the edge's other colour facing you."
#define EDGE_ON_THE_LEFT "If the edge is on the left, mirror it"

static const Idea ideas[] = {
    {.title = "On top, {white} up",
     .name = "Straight down",
     .when = "The edge is in the top layer, with {white} facing up.",
     .holding = OWN_CENTRE_IN_FRONT,
     .turning = "Turn the top until the edge is in front.",
     .then = "Half a turn of the front takes it down to its place.",
     .forms = {{"UF", "UF=D FU=F", "F2", NULL}},
     .places = true},
    {.title = "On top, {white} to the side",
     .name = "Round the corner",
     .when = "The edge is in the top layer, with {white} facing sideways.",
     .holding = OWN_CENTRE_IN_FRONT,
     .turning = "Turn the top until the edge is on the right.",
     .then = "The right side brings it to the front, and the front takes it down. Then put the "
             "right side back.",
     .forms = {{"RU", "RU=D UR=F", "R' F R", NULL}},
     .mirror = "Or, with the edge on the left",
     .places = true},
    {.title = "In the middle, by its centre",
     .name = "One turn down",
     .when = "The edge is in the middle layer, and its other colour matches the centre next to it.",
     .holding = OTHER_COLOUR_IN_FRONT,
     .then = "It matches the front centre, so one turn of the front takes it down.",
     .forms = {{"RF", "RF=D FR=F", "F", NULL}},
     .mirror = EDGE_ON_THE_LEFT,
     .places = true},
    {.title = "In the middle, elsewhere",
     .name = "Fetch its place",
     .when = "The edge is in the middle layer, and does not match the centre.",
     .holding = OTHER_COLOUR_IN_FRONT,
     .then = "The edge is on the right. Bring its place in front, take it down, and turn back.",
     .forms = {{"RF", "RF=D FR=R", "D' F D", "its place on the right"},
               {"RF", "RF=D FR=L", "D F D'", "on the left"},
               {"RF", "RF=D FR=B", "D2 F D2", "at the back"}},
     .mirror = EDGE_ON_THE_LEFT,
     .places = true},
    {.title = "In the bottom, but wrong",
     .name = "One turn up",
     .when = "The edge is in the bottom layer, but flipped or under the wrong centre.",
     .holding = "Hold the cube with the edge in front.",
     .then = "One turn of the front lifts it to the middle layer. From there it can go in "
             "properly.",
     .forms = {{"FD", "", "F'", NULL}},
     .example_rest = "D R' D'"},
};

static const IdeaList cross_ideas = {ideas, COUNT_OF(ideas)};

/* Does nothing for a piece that is no edge of the cross, or is in. */
static void plan_edge(Planner *planner, int slot)
{
    const Piece *edge = &planner->puzzle->pieces[slot];
    const uint8_t *stickers = planner->state.stickers, *wanted = planner->target.stickers;
    if (edge->kind != PIECE_EDGE ||
        !(piece_colours(edge, &planner->state) >> planner->teacher->first_face & 1) ||
        (stickers[edge->places[0]] == wanted[edge->places[0]] &&
         stickers[edge->places[1]] == wanted[edge->places[1]]))
        return;
    PieceInHand piece = piece_in_hand(planner, edge->places[0]);
    plan_ideas(planner, &cross_ideas, &piece);
}

static void plan_next(Planner *planner)
{
    planner_hold(planner);
    plan_easiest(planner, planner->puzzle->piece_count, plan_edge);
}

static bool in_cross(const Puzzle *puzzle, PlaceId place)
{
    PieceKind kind = puzzle_piece_at(puzzle, place)->kind;
    return kind == PIECE_CENTRE ||
           (kind == PIECE_EDGE && puzzle->places[place].layer[AXIS_U] == puzzle->layer_count - 1);
}

const Step bottom_cross_step = {
    .name = "{White} cross",
    .lesson = "Make the {white} cross on the bottom, where it stays. That saves turning the cube "
              "over.\n\nHold the {white} centre down, and put in the four edges with {white} on "
              "them, the easiest first. For an edge on your left, mirror the case: swap right and "
              "left.\n\nEach edge is one of the next five cases. None of them disturbs an edge "
              "that is in.",
    .aim = "The {piece} goes in the bottom layer, between the two centres of its colours.",
    .settles = in_cross,
    .plan_next = plan_next,
    .ideas = &cross_ideas,
};
