/* The first two layers without algorithms. Every idea is the same three turns: a side goes up, the
 * top turns, and the side comes down again. That disturbs nothing but the slot in front. */
#include "puzzles/cube/cfop/steps.h"

#define EDGE_COLOUR_IN_FRONT                                                                       \
    .mirror = "If the slot is on the left, swap right and left in the set-up too",                 \
    .holding = "Find the centre that matches the edge's top colour, and hold it in front."
#define CORNER_OVER_SLOT "Turn the top until the corner is above its slot."
#define CORNER_AT_THE_BACK "Turn the top until the corner is at the back right."

/* With the slot at the front right, the edge has the front's colour on top. */
static const Idea ideas[] = {
    {.title = "Lift: a piece is in a slot",
     .name = "Lift",
     .when = "The corner or the edge is down in a slot, and the pair is not done.",
     .holding = "Hold the slot that the piece is in at the front right.",
     .turning = "If its partner is on top, turn the top until that is on the left.",
     .clear = "UFR UBR UF UR UB",
     .then = "Lift the piece out to the top layer. A pair is made with both on top.",
     .forms = {{"DFR", "", "R U R'", NULL}, {"FR", "", "R U R'", NULL}},
     .mirror = "Or, at the front left, swap right and left",
     .example_rest = "U2 R U R' U R U R'"},
    {.title = "Insert: a joined pair",
     .name = "Insert",
     .when = "The two are side by side and their colours match: they are a pair.",
     .listed_as = "F2L 1 and 2",
     EDGE_COLOUR_IN_FRONT,
     .turning = "Turn the top until the pair is in front.",
     .then = "Raise the slot, turn the pair into it, and lower it again.",
     .forms = {{"UFL UF", "LUF=D UFL=F FUL=R UF=F FU=R", "R U' R'", NULL}},
     .places = true},
    {.title = "Insert: a split pair",
     .name = "Split insert",
     .when = "They are apart, their tops differ, and {white} faces sideways. The edge is not on "
             "the side opposite that {white}.",
     .listed_as = "F2L 3 and 4",
     EDGE_COLOUR_IN_FRONT,
     .turning = CORNER_OVER_SLOT,
     .then = "The first turn joins the two and raises the slot. Turn the pair into it, and lower "
             "it again.",
     .forms = {{"UFR UB", "RUF=D UB=F BU=R", "R U R'", NULL}},
     .places = true},
    {.title = "Part: they touch wrongly",
     .name = "Part",
     .when = "The two are side by side, but their colours do not all match.",
     .listed_as = "F2L 11 to 18, 23 and 24",
     EDGE_COLOUR_IN_FRONT,
     .turning = CORNER_OVER_SLOT,
     .then = "They touch, but are no pair. Part them, and look again.",
     .forms = {{"UFR UR", "UR=F RU=R", "R U2 R'", NULL}, {"UFR UF", "UF=F FU=R", "R U2 R'", NULL}},
     .example_rest = "U' R U R'"},
    {.title = "Hide the corner: tops alike",
     .name = "Hide the corner, tops alike",
     .when = "They are apart, and their tops match.",
     .listed_as = "F2L 5 to 8",
     EDGE_COLOUR_IN_FRONT,
     .turning = CORNER_AT_THE_BACK,
     .then = "Hide the corner, turn the edge to the back, and bring the corner up beside it.",
     .forms = {{"UBR UL", "UBR=F UL=F LU=R", "R U R'", "the edge on the left"},
               {"UBR UF", "UBR=F UF=F FU=R", "R U2 R'", "in front"}},
     .example_rest = "U2 R U' R'"},
    {.title = "Hide the corner: tops differ",
     .name = "Hide the corner, tops differ",
     .when = "They are apart, their tops differ, and the edge is on the side opposite the corner's "
             "{white}.",
     .listed_as = "F2L 9 and 10",
     EDGE_COLOUR_IN_FRONT,
     .turning = CORNER_AT_THE_BACK,
     .then = "Hide the corner, turn the edge to the left, and bring the corner up: a split pair.",
     .forms = {{"UBR UF", "UBR=R UF=F FU=R", "R U R'", NULL}},
     .example_rest = "U R U R'"},
    {.title = "Hide the edge: {white} on top",
     .name = "Hide the edge",
     .when = "They are apart, and the corner has {white} facing up.",
     .listed_as = "F2L 19 to 22",
     EDGE_COLOUR_IN_FRONT,
     .turning = "Turn the top until the edge is on the right.",
     .then = "Hide the edge, turn the corner to the back right, and bring the edge up to join it.",
     .forms = {{"UFL UR", "UFL=D UR=F RU=R", "R U2 R'", "the corner nearer you"},
               {"UBL UR", "UBL=D UR=F RU=R", "R U R'", "at the back"}},
     .example_rest = "U R U' R'"},
};

const IdeaList pair_ideas = {ideas, COUNT_OF(ideas)};
