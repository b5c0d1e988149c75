/* The six steps between the star and the last layer, as the guide teaches them. */
#include "puzzles/megaminx/inserts.h"

/* From the hold for the first two of these steps to the one with the first colour on the bottom. */
#define STAND_UP " DRv'"

#define SETTLES(function, ring)                                                                    \
    static bool function(const Puzzle *puzzle, PlaceId place)                                      \
    {                                                                                              \
        return ring_from(puzzle, MINX_D, place) <= (ring);                                         \
    }

SETTLES(to_first_corners, RING_FIRST_CORNERS)
SETTLES(to_low_edges, RING_LOW_EDGES)
SETTLES(to_low_corners, RING_LOW_CORNERS)
SETTLES(to_zigzag, RING_ZIGZAG_EDGES)
SETTLES(to_high_corners, RING_HIGH_CORNERS)
SETTLES(to_high_edges, RING_HIGH_EDGES)

#define BETWEEN_ITS_CENTRES "The {piece} goes between the centres of its colours."

EXAMPLES(
    add_first_corner_examples,
    {{.title = "Behind the top",
      .text = FROM_BEHIND "\n\nNone of the three touches the {white} face, so nothing is spoilt.",
      .moves = "L'",
      .turn_varies = true,
      .rest = "U' " CORNER_FROM_RIGHT STAND_UP},
     "LFH",
     "GFR"},
    {{.title = "Far from the top",
      .text = FROM_FAR_AWAY "\n\nFrom there it is the case before this one.",
      .moves = "B2",
      .turn_varies = true,
      .rest = "BL U2 " CORNER_FROM_RIGHT STAND_UP},
     "BDE",
     "GFR"},
    {{.title = "On top",
      .text = INTO_POSITION "\n\nA corner is ready when it is just over its place.",
      .moves = "U'",
      .turn_varies = true,
      .rest = CORNER_FROM_RIGHT STAND_UP},
     "UFL",
     "GFR"},
    {{.title = "{White} facing right",
      .text = "The corner is over its place, with {white} facing right. Raise the right face, "
              "turn the corner into it, and lower it again.",
      .sequence = "Corner insert, right",
      .moves = CORNER_FROM_RIGHT,
      .rest = STAND_UP},
     "UFR",
     "GFR"},
    {{.title = "{White} facing you",
      .text = "The corner is over its place, with {white} facing you. This is the mirror image "
              "of the last case.",
      .sequence = "Corner insert, front",
      .moves = CORNER_FROM_FRONT,
      .rest = STAND_UP},
     "UFR",
     "GFR"},
    {{.title = "{White} facing up",
      .text = "The corner is over its place, with {white} facing up. The first four moves twist "
              "it to face right, and the last three are the first case.",
      .sequence = "Corner insert, top",
      .moves = CORNER_FROM_TOP,
      .rest = STAND_UP},
     "UFR",
     "GFR"},
    {{.title = "Stuck in the {white} face",
      .text = "The corner is twisted, or in the wrong place. Hold it at the front right, and do a "
              "corner insert. That lifts it to the top.",
      .sequence = "Corner insert, right",
      .moves = CORNER_FROM_RIGHT,
      .rest = "U' " CORNER_FROM_RIGHT STAND_UP},
     "GFR",
     "GFR"})

const Step minx_first_corners_step = {
    .name = "{White} corners",
    .lesson =
        "Fill in the five {white} corners.\n\nTip the puzzle so that {white} is the FR face, with "
        "the corner's place at the top of it. Bring the corner to "
        "the top and over its place, as the next three pages show. Then see which way its {white} "
        "faces.",
    .aim = BETWEEN_ITS_CENTRES,
    .lesson_hold = "DRv",
    .settles = to_first_corners,
    .plan_next = plan_insert,
    .add_examples = add_first_corner_examples,
};

EXAMPLES(add_low_edge_examples,
         {{.title = "It matches the front",
           .text = "Turn the top until the edge is in front. If its side colour matches the front "
                   "centre, the right insert takes it down to the right.",
           .sequence = "Right insert",
           .moves = RIGHT_INSERT,
           .rest = STAND_UP},
          "UF",
          "FR"},
         {{.title = "It matches the right",
           .text = "Otherwise turn the top until the edge is over the right centre, which it then "
                   "matches. The left insert is the mirror image, and takes it down from there.",
           .sequence = "Left insert",
           .moves = LEFT_INSERT,
           .rest = STAND_UP},
          "UR",
          "FR"},
         {{.title = "Stuck in this ring",
           .text = "The edge is flipped, or in the wrong place. Hold it at the front right, and do "
                   "the right insert. That pushes it out to the top.",
           .sequence = "Right insert",
           .moves = RIGHT_INSERT,
           .rest = "U2 " RIGHT_INSERT STAND_UP},
          "FR",
          "FR"})

const Step minx_low_edges_step = {
    .name = "Low edges",
    .lesson = "Put in the five edges next to the {white} corners.\n\nHold the puzzle as for the "
              "corners, with the edge's place between the front and the right face. Bring the edge "
              "to the top as you did the corners. If an insert starts by undoing your last turn, "
              "you may leave out both.",
    .aim = BETWEEN_ITS_CENTRES,
    .lesson_hold = "DRv",
    .settles = to_low_edges,
    .plan_next = plan_insert,
    .add_examples = add_low_edge_examples,
};

EXAMPLES(add_low_corner_examples,
         {{.title = "On top, over the front",
           .text = "Hold its place low down in front. " OUT_OF_THE_WAY,
           .moves = "U'",
           .turn_varies = true,
           .rest = "F' U " CORNER_FROM_RIGHT " F"},
          "UFR",
          "FGH"},
         {{.title = "Raise, insert, lower",
           .text = RAISE_ITS_PLACE
           " " INTO_POSITION
           "\n\nInsert it as before, with the FL centre's colour for {white}. " LOWER_AGAIN,
           .moves = "F' U " CORNER_FROM_RIGHT " F"},
          "URA",
          "FGH"},
         {{.title = "In the next ring up",
           .text = "Hold the corner at the front right. A corner insert lifts it to the top.",
           .sequence = "Corner insert, right",
           .moves = CORNER_FROM_RIGHT,
           .rest = "U2' F' U " CORNER_FROM_RIGHT " F"},
          "GFR",
          "FGH"},
         {{.title = "Stuck in this ring",
           .text = "Hold the corner low down in front. " RAISE_THE_PIECE
                   "\n\nA corner insert lifts it out. " LOWER_AGAIN,
           .moves = "F' " CORNER_FROM_RIGHT " F",
           .rest = "U2' F' U2 " CORNER_FROM_FRONT " F"},
          "FGH",
          ""})

const Step minx_low_corners_step = {
    .name = "Low corners",
    .lesson = "Put a corner on each of the five edges that you have just placed.\n\nFrom now on, "
              "{white} stays on the bottom, and every piece goes in from the {yellow} face. These "
              "places are too low to reach from there. So hold one in front, raise it with F', put "
              "the corner in as before, and lower it with F.",
    .aim = BETWEEN_ITS_CENTRES,
    .settles = to_low_corners,
    .plan_next = plan_insert,
    .add_examples = add_low_corner_examples,
    REUSES("Corner insert, front", "Corner insert, top"),
};

EXAMPLES(
    add_zigzag_examples,
    {{.title = "Under the front face",
      .text = "F' raises the place to the front right. If the edge's side colour is the front "
              "centre's, it goes in from the front, with the right insert. F lowers it.",
      .moves = "F' U " RIGHT_INSERT " F"},
     "UR",
     "FG"},
    {{.title = "Under the right face",
      .text = "R raises the place to the front right. If the edge's side colour is the right "
              "centre's, it goes in from the right, with the left insert. R' lowers it.",
      .moves = "R U' " LEFT_INSERT " R'"},
     "UF",
     "RG"},
    {{.title = "Between two upper faces",
      .text =
          "Hold the edge at the front right. Either of the short corner inserts lifts it to the "
          "top.",
      .sequence = "Corner insert, right",
      .moves = CORNER_FROM_RIGHT,
      .rest = "U' F' U " RIGHT_INSERT " F"},
     "FR",
     "FG"})

const Step minx_zigzag_step = {
    .name = "Zigzag edges",
    .lesson =
        "Put in the ten edges that zigzag round the middle.\n\nEach lies between an upper face "
        "and a lower one. Hold the lower face at the front right, and raise the place with F' "
        "or with R. Use an edge insert, and turn that face back.\n\nTo get a wrong edge out, raise "
        "it and do an insert.",
    .aim = BETWEEN_ITS_CENTRES,
    .settles = to_zigzag,
    .plan_next = plan_insert,
    .add_examples = add_zigzag_examples,
    REUSES("Corner insert, front", "Right insert", "Left insert"),
};

EXAMPLES(add_high_corner_examples,
         {{.title = "As the first corners",
           .text = "The FR centre's colour now does what {white} did. Here it faces right.",
           .sequence = "Corner insert, right",
           .moves = CORNER_FROM_RIGHT},
          "UFR",
          "GFR"})

const Step minx_high_corners_step = {
    .name = "High corners",
    .lesson =
        "Put in the five corners that finish the lower faces.\n\nNothing needs raising any more. "
        "Find a top corner without {yellow}, and hold its place at the front right. Turn the top "
        "until the corner is over it, and use one of the three corner inserts. Any of them lifts a "
        "wrong corner out.",
    .aim = BETWEEN_ITS_CENTRES,
    .settles = to_high_corners,
    .plan_next = plan_insert,
    .add_examples = add_high_corner_examples,
    REUSES("Corner insert, front", "Corner insert, top"),
};

EXAMPLES(add_high_edge_examples,
         {{.title = "As the low edges",
           .text = "Its side colour matches the front centre, so the right insert takes it down.",
           .sequence = "Right insert",
           .moves = RIGHT_INSERT},
          "UF",
          "FR"})

const Step minx_high_edges_step = {
    .name = "High edges",
    .lesson =
        "Put in the five edges under the top, which leaves only the last layer.\n\nFind a top "
        "edge without {yellow}, and hold its place at the front right. Turn the top until its "
        "side colour matches a centre, and use the right or the left insert. Either lifts a wrong "
        "edge out.",
    .aim = BETWEEN_ITS_CENTRES,
    .settles = to_high_edges,
    .plan_next = plan_insert,
    .add_examples = add_high_edge_examples,
    REUSES("Left insert"),
};
