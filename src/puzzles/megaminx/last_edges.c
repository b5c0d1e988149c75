/* The last layer's edges: first their flips, and then their order. */
#include "base/memory.h"
#include "puzzles/megaminx/steps.h"

#define STAR_MAKER "F R U R' U' F'"
#define SUNE "R U R' U R U2' R'"

static const Sequence star_maker = {"Star maker", STAR_MAKER};
static const Sequence sune = {"Sune", SUNE};

#define FLIPPED .layer = "U", .sequence = &star_maker, .pieces_name = "{yellow} edges"

static const Rule star_rules[] = {
    {.title = "Two flipped, apart",
     FLIPPED,
     .turning = "Two edges are flipped, with one between them. Turn the top until that one is on "
                "the right.",
     .sees = "UF!U UR=U UA!U UC=U UL=U",
     .then =
         "The star maker flips the edges in front and at the back right, which finishes the star.",
     .pieces = "UF UA"},
    {.title = "Two flipped, side by side",
     FLIPPED,
     .turning =
         "Two neighbours are flipped. Turn the top until they are in front and on the right.",
     .sees = "UF!U UR!U UA=U UC=U UL=U",
     .then = "The star maker moves the two flipped edges apart, ready for one more.",
     .pieces = "UF UR",
     .example_rest = STAR_MAKER},
    {.title = "Four flipped",
     FLIPPED,
     .turning = "Just one edge has {yellow} on top. Turn the top until it is on the left.",
     .sees = "UF!U UR!U UA!U UC!U",
     .then = "The star maker mends two of the four, and leaves the others side by side.",
     .pieces = "UF UR UA UC",
     .example_rest = "U2 (" STAR_MAKER ")2"},
};

#define UNMATCHED .sequence = &sune, .pieces_name = "{yellow} edges"

static const Rule order_rules[] = {
    {.title = "All five match",
     .layer = "U",
     .turning = "Turn the top until every edge matches the centre under it.",
     .sees = "FU=F RU=R AU=A",
     .then = "They are in the right order already.",
     .pieces = "UF UR UL",
     .pieces_name = "{yellow} edges",
     .example_setup = "U"},
    {.title = "Two neighbours match",
     UNMATCHED,
     .layer = "U",
     .turning = "Turn the top until two neighbours match their centres.",
     .holding = "Hold the two that match in front and on the left.",
     .sees = "FU=F LU=L RU!R",
     .then = "The Sune moves the other three round. If they do not match then, do it once more.",
     .pieces = "UF UL"},
    {.title = "Two match, apart",
     UNMATCHED,
     .layer = "U",
     .turning = "Turn the top until two edges match, and the one between them belongs two places "
                "to the right.",
     .holding = "Hold the one between in front.",
     .sees = "LU=L RU=R FU=A",
     .then = "After the Sune, two neighbours match.",
     .pieces = "UL UR",
     .example_rest = "y' (" SUNE ")2 y"},
    {.title = "Never more than one",
     UNMATCHED,
     .holding = "However the top is turned, just one edge matches. Hold it in front.",
     .sees = "FU=F RU=L",
     .then = "After the Sune, two edges match.",
     .pieces = "UF",
     .frees = true,
     .example_rest = "y' " SUNE " y' (" SUNE ")2 y2"},
};

static bool to_last_edges(const Puzzle *puzzle, PlaceId place)
{
    return ring_from(puzzle, MINX_D, place) <= RING_LAST_EDGES;
}

static bool to_last_star(const Puzzle *puzzle, PlaceId place)
{
    Ring ring = ring_from(puzzle, MINX_D, place);
    return ring < RING_LAST_EDGES ||
           (ring == RING_LAST_EDGES && puzzle->places[place].face == MINX_U);
}

const Step minx_last_star_step = {
    .name = "{Yellow} star",
    .lesson = "Flip the five top edges until each has {yellow} on top. Their side colours and the "
              "corners do not matter yet.\n\nCount the flipped edges: there are two or four. One "
              "sequence does for all three cases.",
    .aim = "The {piece} must all have {yellow} on top.",
    .from_above = true,
    .settles = to_last_star,
    RULES(star_rules),
    .most_repeats = 3,
};

const Step minx_last_edges_step = {
    .name = "{Yellow} edges",
    .lesson =
        "Match each edge of the star to the centre under it.\n\nTurn the top all the way round, "
        "and see how many edges can match at once. The Sune leaves the edges in front and on "
        "the left alone, and moves the other three round.",
    .aim = "The {piece} must match the centres under them.",
    .from_above = true,
    .settles = to_last_edges,
    RULES(order_rules),
};
