/* The skewb's method for beginners, known as Sarah's: one layer, and then a single sequence. */
#include "base/memory.h"
#include "puzzles/skewb/skewb.h"
#include "teach/placeholders.h"
#include "teach/rule.h"

#define SLEDGE "F' UL F UL'"
#define CYCLE SLEDGE " y2 " SLEDGE

static const Sequence sledgehammer = {"Sledgehammer", SLEDGE};
static const Sequence centre_cycle = {"Centre cycle", CYCLE};
static const Sequence cycle_from_right = {"Centre cycle, from the right", "z' " CYCLE};
static const Sequence cycle_from_left = {"Centre cycle, from the left", "z " CYCLE};

#define ACROSS_THE_FRONT                                                                           \
    .holding = "Keep the {white} centre down. Hold the corner and its place in front, diagonally " \
               "across from each other."

static const Rule layer_rules[] = {
    {.title = "Top right, with {white} on the side",
     ACROSS_THE_FRONT,
     .sees = "RUF=D UFR=F",
     .then = "Its {white} faces right. UL swings it across the front to its place.",
     .sequence = MOVES("UL"),
     .pieces = "RUF"},
    {.title = "Top right, with {white} in front",
     ACROSS_THE_FRONT,
     .sees = "FUR=D RUF=F",
     .then = "Its {white} faces you. F' spins it to face right, UL takes it in, and F brings the "
             "rest back.",
     .sequence = MOVES("F' UL F"),
     .pieces = "FUR"},
    {.title = "Top right, with {white} on top",
     ACROSS_THE_FRONT,
     .sees = "UFR=D FUR=F",
     .then = "Its {white} faces up. Four moves twist it to face right, and the last takes it in.",
     .sequence = MOVES("UL F' UL' F UL"),
     .pieces = "UFR"},
    {.title = "Top left, with {white} on the side",
     ACROSS_THE_FRONT,
     .sees = "LUF=D UFL=F",
     .then = "Its {white} faces left. F' swings it across the front to its place.",
     .sequence = MOVES("F'"),
     .pieces = "LUF"},
    {.title = "Top left, with {white} in front",
     ACROSS_THE_FRONT,
     .sees = "FUL=D LUF=F",
     .then = "Its {white} faces you. UL spins it to face left, F' takes it in, and UL' brings the "
             "rest back.",
     .sequence = MOVES("UL F' UL'"),
     .pieces = "FUL"},
    {.title = "Top left, with {white} on top",
     ACROSS_THE_FRONT,
     .sees = "UFL=D FUL=F",
     .then = "Its {white} faces up. Four moves twist it to face left, and the last takes it in.",
     .sequence = MOVES(SLEDGE " F'"),
     .pieces = "UFL"},
    {.title = "Stuck at the bottom",
     .holding = "No {white} corner is at the top, and this one is twisted or in the wrong place. "
                "Hold it at the bottom front right.",
     .sees = "FDR=D | RDF=D | DFR=D FDR!F",
     .then = "F swings it up to the top left, from where it can go in properly.",
     .sequence = MOVES("F"),
     .pieces = "DFR",
     .frees = true,
     .example_rest = "UL F' UL'"},
};

static const Rule corner_rules[] = {
    {.title = "No corner has {yellow} on top",
     .holding =
         "Two corners show {yellow} on one side, like headlights. Hold that side on the right.",
     .sees = "RUF=U RUB=U",
     .then = "With the headlights on the right, one sledgehammer brings {yellow} to the top of all "
             "four corners.",
     .sequence = &sledgehammer,
     .pieces = "UFR UBR",
     .pieces_name = "{yellow} corners"},
    {.title = "Two corners have {yellow} on top",
     .holding = "Hold it so that the top front right corner shows {yellow} toward you.",
     .sees = "FUR=U UFL=U",
     .then = "One sledgehammer leaves no corner with {yellow} on top, which is the case before "
             "this one.",
     .sequence = &sledgehammer,
     .pieces = "UFR UBL",
     .pieces_name = "{yellow} corners",
     .example_rest = "y " SLEDGE},
};

static const Rule top_centre_rules[] = {
    {.title = "The {yellow} centre is on a side",
     .holding = "Hold the {yellow} centre at the back.",
     .sees = "BB=U",
     .then = "Do a sledgehammer, turn the whole skewb half round, and do another.",
     .sequence = &centre_cycle,
     .pieces = "BB",
     .example_rest = "y2"},
};

#define ITS_SIDE_IN_FRONT                                                                          \
    .holding = "Look at the centre opposite the finished upright side. Find the side whose "       \
               "corners have its colour, and hold that side in front."

static const Rule side_centre_rules[] = {
    {.title = "The finished side ends up on the left",
     ITS_SIDE_IN_FRONT,
     .sees = "LL=L RR=F",
     .then =
         "The first move tips that centre to the top. The centre cycle then takes it to the front.",
     .sequence = &cycle_from_right,
     .pieces = "RR",
     .example_rest = "y2 z"},
    {.title = "The finished side ends up on the right",
     ITS_SIDE_IN_FRONT,
     .sees = "RR=R LL=F",
     .then =
         "The first move tips that centre to the top. The centre cycle then takes it to the front.",
     .sequence = &cycle_from_left,
     .pieces = "LL",
     .example_rest = "y2 z'"},
    {.title = "No upright side is done",
     .sees = "FF!F RR!R BB!B LL!L",
     .then = "The first move tips it over. After the cycle, put {white} down again: one upright "
             "side is then done.",
     .sequence = &cycle_from_right,
     .pieces = "FF RR",
     .pieces_name = "side centres",
     .example_rest = "y2 z y z' " CYCLE " y2 z"},
};

static bool in_first_layer(const Puzzle *puzzle, PlaceId place)
{
    return piece_touches_face(puzzle, place, FACE_D);
}

static bool in_first_layer_or_corner(const Puzzle *puzzle, PlaceId place)
{
    return in_first_layer(puzzle, place) || puzzle_piece_at(puzzle, place)->kind == PIECE_CORNER;
}

static bool is_no_side_centre(const Puzzle *puzzle, PlaceId place)
{
    return in_first_layer_or_corner(puzzle, place) || puzzle->places[place].face == FACE_U;
}

/* Rules out the solved states that the method cannot head for: the first centre stays where it is,
 * and no corner can leave its tetrad. */
static bool may_aim_for(const Teacher *teacher, const State *state, const State *target)
{
    const Puzzle *puzzle = teacher->puzzle;
    const Piece *corner = puzzle_piece_at(puzzle, 0);
    for (PieceId slot = 0; slot < puzzle->piece_count; slot++) {
        const Piece *piece = &puzzle->pieces[slot];
        int wanted = piece_colours(piece, target);
        if (wanted == 1 << teacher->first_face && piece_colours(piece, state) != wanted)
            return false;
        if (wanted == piece_colours(corner, state) &&
            skewb_tetrad(puzzle, slot) != skewb_tetrad(puzzle, puzzle->places[0].piece))
            return false;
    }
    return true;
}

static const Step layer_step = {
    .name = "{White} layer",
    .lesson =
        "Hold the {white} centre on the bottom. Put the four {white} corners round it, so that "
        "neighbours match on the sides.\n\nA top corner goes in diagonally across a side, never "
        "straight down, so it can reach two places. Count one corner with {white} down as in; if "
        "there is none, either place will do.\n\nCompare "
        "each other corner with that one. If they share a side colour, they go side by side, on "
        "the "
        "side that shows it. If not, they go opposite each other.",
    .aim =
        "The {piece} goes beside the {white} centre, where its sides match the corners next to it.",
    .settles = in_first_layer,
    RULES(layer_rules),
};

static const Step corner_step = {
    .name = "{Yellow} corners",
    .lesson = "Twist the four top corners until {yellow} faces up on each.\n\nThey are in the "
              "right places already. The sledgehammer twists them and keeps the bottom layer. It "
              "moves the centres about, which does not matter yet.",
    .aim = "The {piece} must all have {yellow} on top.",
    .from_above = true,
    .settles = in_first_layer_or_corner,
    RULES(corner_rules),
    .most_repeats = 2,
};

static const Step top_centre_step = {
    .name = "{Yellow} centre",
    .lesson =
        "Bring the {yellow} centre to the top.\n\nThe centre cycle is two sledgehammers, with half "
        "a turn of the whole skewb between them. It moves three centres and nothing else: the back "
        "one goes to the top, the top one to the front, and the front one to the back.",
    .aim = "The {piece} goes on top.",
    .settles = is_no_side_centre,
    RULES(top_centre_rules),
};

static const Step side_centre_step = {
    .name = "Side centres",
    .lesson = "Put each of the four side centres among the corners of its colour.\n\nWith {white} "
              "on the bottom, count the upright sides that are done: one or none. Hold it as the "
              "next pages say. Each sequence starts by tipping the skewb over, so that the three "
              "centres to be moved are at the back, on top and in front.",
    .aim = "The {piece} must match the corners round about.",
    .settles = every_place,
    RULES(side_centre_rules),
    .most_repeats = 2,
};

static const Step *const steps[] = {&layer_step, &corner_step, &top_centre_step, &side_centre_step};

const Method skewb_method = {
    .name = "beginner",
    .title = STEP_BY_STEP,
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .overview = "Anyone can solve a skewb. You build the bottom layer a corner at a time. One "
                "sequence of four moves, the sledgehammer, then does the three other steps. There "
                "is no need to learn anything by heart today: copy it from the page.",
    .pieces = "You move pieces, not stickers, and there are two kinds.\n\nA corner has three "
              "colours, like the one that is marked. A centre is a square of one colour. Unlike a "
              "cube's, the centres travel too.\n\nLetters round the skewb name its corners. Those "
              "on the flat map name its sides: F is the Front there.",
    .marked_pieces = "UFR",
    .holding = "Turn the whole skewb so that the {white} centre is on the bottom.",
    .may_aim_for = may_aim_for,
};
