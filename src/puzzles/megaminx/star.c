/* The first step: five edges round the first colour's centre. Each goes down to a lower face, where
 * it can travel without harm, and then up by way of the front. */
#include "base/memory.h"
#include "puzzles/megaminx/steps.h"

#define ITS_CENTRE_IN_FRONT                                                                        \
    .holding = "Find the centre that matches the edge's other colour, and hold it in front."

#define ROUND_THE_BOTTOM                                                                           \
    .layer = "D",                                                                                  \
    .turning = "Turn the bottom until the edge is below the centre that matches its other "        \
               "colour, and just to the right.",                                                   \
    ITS_CENTRE_IN_FRONT

static const Rule rules[] = {
    {.title = "{White} is on the FR face",
     ITS_CENTRE_IN_FRONT,
     .layer = "FR",
     .turning = "Its {white} is on the FR face: turn that until the edge touches the front.",
     .sees = "GF=U FG=F",
     .then = "It matches the front, so two clicks of the front take it to the top.",
     .sequence = MOVES("F2'"),
     .pieces = "GF"},
    {.title = "{White} is on the FL face",
     ITS_CENTRE_IN_FRONT,
     .layer = "FL",
     .turning = "Its {white} is on the FL face: turn that until the edge touches the front.",
     .sees = "HF=U FH=F",
     .then = "It matches the front, so two clicks of the front take it to the top.",
     .sequence = MOVES("F2"),
     .pieces = "HF"},
    {.title = "Bottom, {white} on the side",
     ROUND_THE_BOTTOM,
     .sees = "GD=U DG=F",
     .then = "Its {white} is on the FR face, which takes it to the front. The front takes it up.",
     .sequence = MOVES("FR2 F2'"),
     .pieces = "GD"},
    {.title = "Bottom, {white} down",
     ROUND_THE_BOTTOM,
     .sees = "DG=U GD=F",
     .then = "Its {white} faces down, so it goes to the front by way of both lower faces.",
     .sequence = MOVES("FR FL' F2"),
     .pieces = "DG"},
    {.title = "Elsewhere on a lower face",
     .holding = "The edge is on a lower face. Hold that face at the front right.",
     .layer = "FR",
     .turning = "Turn the FR face until the edge is on the bottom.",
     .sees = "GD=U | DG=U",
     .pieces = "GD",
     .frees = true,
     .example_setup = "FR2'",
     .example_rest = "FR FL' F2"},
    {.title = "Between two upper faces",
     .holding = "Hold the edge between the front and the right face.",
     .sees = "FR=U | RF=U",
     .then = "Take it down, send it on to the bottom, and put the right face back.",
     .sequence = MOVES("R' FR2 R"),
     .pieces = "FR",
     .frees = true,
     .example_rest = "FR FL' F2"},
    {.title = "On top, but wrong",
     .holding = "The edge is on top, but flipped or over the wrong centre. Hold it in front.",
     .sees = "FU=U | UF=U FU!F",
     .then = "The front takes it down, and the FR face sends it on to the bottom.",
     .sequence = MOVES("F2 FR2'"),
     .pieces = "FU",
     .frees = true,
     .example_rest = "FR FL' F2"},
};

static bool in_star(const Puzzle *puzzle, PlaceId place)
{
    return ring_from(puzzle, MINX_U, place) <= RING_STAR;
}

const Step minx_star_step = {
    .name = "{White} star",
    .lesson =
        "Make a {white} star on top, so that the other colour of each {white} edge matches the "
        "centre below it.\n\nHold the {white} centre on top. Find an edge with {white} on it, and "
        "see which case it is. The first four cases put it in. The last three send it to the "
        "bottom, ready for one of those. No case disturbs an edge that is in.",
    .aim = "The {piece} goes between the two centres of its colours.",
    .first_on_top = true,
    .settles = in_star,
    RULES(rules),
};
