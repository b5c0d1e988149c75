/* The pyraminx's method. */
#include "base/memory.h"
#include "puzzles/pyraminx/pyraminx.h"
#include "teach/guide.h"
#include "teach/rule.h"

static const Sequence from_left = {"Insert from the left", "R U' R'"};
static const Sequence from_right = {"Insert from the right", "L' U L"};
static const Sequence edge_cycle = {"Edge cycle", "R U R' U R U R'"};
static const Sequence edge_flip = {"Edge flip", "L R' L' R U' R U R'"};

/* The tip or the centre at the end of an axis. */
static const Piece *piece_on_axis(const Puzzle *puzzle, int axis, PieceKind kind)
{
    const Piece *piece = puzzle->pieces;
    while (piece->kind != kind || puzzle->places[piece->places[0]].layer[axis] == BASE_LAYER)
        piece++;
    return piece;
}

static int colour_on_face(const Puzzle *puzzle, const State *state, const Piece *piece, int face)
{
    int i = 0;
    while (puzzle->places[piece->places[i]].face != face)
        i++;
    return state->stickers[piece->places[i]];
}

/* The turn of an axis's tip or centre that makes it match that centre in `model`. Its amount is 0
 * where it does already. */
static Move matching_turn(const Puzzle *puzzle, const State *state, const State *model, int axis,
                          PieceKind kind)
{
    const Piece *centre = piece_on_axis(puzzle, axis, PIECE_CENTRE);
    PlaceId place = piece_on_axis(puzzle, axis, kind)->places[0];
    Move turn = {(uint8_t)axis, TIP_LAYER, kind == PIECE_TIP ? TIP_LAYER : CENTRE_LAYER, -1};
    for (; turn.amount <= 1; turn.amount++) {
        int face = puzzle->places[turn.amount ? move_landing(puzzle, turn, place) : place].face;
        if (colour_on_face(puzzle, model, centre, face) == state->stickers[place])
            return turn;
    }
    turn.amount = 0;
    return turn;
}

/* The next tip to turn, or else the next centre of the first colour. False where none is left. */
static bool next_twist(const Teacher *teacher, const State *state, const State *target, Move *turn)
{
    const Puzzle *puzzle = teacher->puzzle;
    for (int axis = 0; axis < puzzle->axis_count; axis++) {
        *turn = matching_turn(puzzle, state, state, axis, PIECE_TIP);
        if (turn->amount != 0)
            return true;
    }
    for (int axis = 0; axis < puzzle->axis_count; axis++) {
        const Piece *centre = piece_on_axis(puzzle, axis, PIECE_CENTRE);
        *turn = matching_turn(puzzle, state, target, axis, PIECE_CENTRE);
        for (int i = 0; i < centre->place_count; i++)
            if (turn->amount != 0 && state->stickers[centre->places[i]] == teacher->first_face)
                return true;
    }
    return false;
}

static bool twists_are_done(const Teacher *teacher, const State *state)
{
    State target = teacher_target(teacher, state);
    Move turn;
    return !next_twist(teacher, state, &target, &turn);
}

static PlanMarks twist_marks(const Puzzle *puzzle, int axis, PieceKind kind)
{
    PlanMarks marks = {0};
    place_set_add_piece(puzzle, &marks.piece, piece_on_axis(puzzle, axis, kind)->places[0]);
    place_set_add_piece(puzzle, &marks.goal, piece_on_axis(puzzle, axis, PIECE_CENTRE)->places[0]);
    return marks;
}

#define TIP_RULE "Twist the tip alone, until its colours match the centre that it sits on."
#define CENTRE_RULE "Turn this corner, two layers deep, until its tip has {white} facing down."

static void plan_twist(Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    planner_hold(planner);
    Move turn;
    if (!next_twist(planner->teacher, &planner->state, &planner->target, &turn))
        return;
    bool is_tip = turn.last == TIP_LAYER;
    PieceKind kind = is_tip ? PIECE_TIP : PIECE_CENTRE;
    PlanEntry *entry = planner_begin(planner, "%s", is_tip ? TIP_RULE : CENTRE_RULE);
    piece_name(planner->teacher, &planner->state, piece_on_axis(puzzle, turn.axis, kind)->places[0],
               entry->piece, sizeof entry->piece);
    teacher_write(planner->teacher,
                  is_tip ? "The {piece} must match the centre that it sits on."
                         : "The {piece} must have {white} facing down.",
                  entry->piece, entry->aim, sizeof entry->aim);
    entry->marks = twist_marks(puzzle, turn.axis, kind);
    planner_turn(planner, turn);
}

static void add_twist_examples(const Teacher *teacher, Guide *guide)
{
    const Puzzle *puzzle = teacher->puzzle;
    guide_add_example(guide, &(Example){.title = "A twisted tip",
                                        .text = TIP_RULE,
                                        .moves = "r'",
                                        .turn_varies = true,
                                        .marks = twist_marks(puzzle, PYRAMID_AXIS_R, PIECE_TIP)});
    guide_add_example(guide,
                      &(Example){.title = "A centre with {white} on the side",
                                 .text = CENTRE_RULE,
                                 .moves = "R'",
                                 .turn_varies = true,
                                 .marks = twist_marks(puzzle, PYRAMID_AXIS_R, PIECE_CENTRE)});
}

#define ON_ITS_OWN_SIDE                                                                            \
    .layer = "U",                                                                                  \
    .turning =                                                                                     \
        "Turn the top until the edge's non-{white} sticker matches the bottom tips on its side.",  \
    .holding = "Hold its matching side in front."

static const Rule layer_rules[] = {
    {.title = "The edge is on the left",
     ON_ITS_OWN_SIDE,
     .sees = "FL=F LF=D",
     .then = "The edge is on the left. Lift its place on the right, bring it across, and lower it.",
     .sequence = &from_left,
     .pieces = "FL"},
    {.title = "The edge is on the right",
     ON_ITS_OWN_SIDE,
     .sees = "FR=F RF=D",
     .then = "The edge is on the right. Lift its place on the left, bring it across, and lower it.",
     .sequence = &from_right,
     .pieces = "FR"},
    {.title = "Stuck in the bottom layer",
     .holding =
         "No {white} edge is in the top layer, and this one is flipped or in the wrong place. Hold "
         "it in front.",
     .sees = "FD=D | DF=D FD!F",
     .then = "An insert pushes the stuck edge out to the top layer. From there it can go in "
             "properly.",
     .sequence = &from_left,
     .pieces = "FD",
     .frees = true,
     .example_rest = "U L' U L"},
};

static const Rule last_rules[] = {
    {.title = "The top is turned",
     .turning = "Turn the top until its centre matches the bottom layer on every side.",
     .layer = "U",
     .sees = "FLR=F",
     .pieces = "FLR",
     .example_setup = "U"},
    {.title = "The right edge belongs at the back",
     .sees = "FLR=F FR=L RF=R | FLR=F FR=R RF=L",
     .then = "The front right edge lacks the front's colour. One edge cycle takes it to the back.",
     .sequence = &edge_cycle,
     .pieces = "FR"},
    {.title = "The right edge belongs on the left",
     .sees = "FLR=F FR=F RF=L | FLR=F FR=L RF=F",
     .then = "The front right edge has the colours of the front and the left. It takes two edge "
             "cycles to get there.",
     .sequence = &edge_cycle,
     .times = 2,
     .pieces = "FR"},
    {.title = "Two edges are flipped",
     .holding = "Every edge is in its place, but two are flipped. Hold the side that has both of "
                "them in front.",
     .sees = "FLR=F FL=L LF=F FR=R RF=F",
     .then = "With the two flipped edges in front, the edge flip turns both of them over.",
     .sequence = &edge_flip,
     .pieces = "FL FR",
     .pieces_name = "last edges"},
};

static bool in_base(const Puzzle *puzzle, PlaceId place)
{
    return puzzle->places[place].layer[PYRAMID_AXIS_U] == BASE_LAYER;
}

static bool in_base_corner(const Puzzle *puzzle, PlaceId place)
{
    return in_base(puzzle, place) && puzzle_piece_at(puzzle, place)->kind != PIECE_EDGE;
}

static const Step twists_step = {
    .name = "Tips and centres",
    .lesson = "Match each tip to its centre, and put {white} under all three bottom "
              "corners.\n\nOne tip has no {white} on it: hold that one up. Twist each tip to match "
              "the centre that it sits on. Then turn each bottom corner, two layers deep, until "
              "its tip has {white} facing down. Each takes one turn at most, and spoils no other.",
    .settles = in_base_corner,
    .is_done = twists_are_done,
    .plan_next = plan_twist,
    .add_examples = add_twist_examples,
};

static const Step layer_step = {
    .name = "First layer",
    .lesson = "Put in the three {white} edges, to finish the bottom layer.\n\nEach side now has a "
              "colour: that of its two bottom tips. Find a top edge with {white} on it, and look "
              "at its second sticker. Turn the top until that sticker is on the side of its own "
              "colour, and hold that side in front. Three moves then take the edge down.",
    .aim = "The {piece} goes in the bottom layer, on the side whose tips match it.",
    .settles = in_base,
    RULES(layer_rules),
};

static const Step last_step = {
    .name = "Last edges",
    .lesson = "Finish the three edges of the top layer.\n\nTurn the top until its centre matches "
              "the bottom layer. If the edges are in the wrong places, do the edge cycle until "
              "each is between the sides of its two colours. If two are then flipped, do the edge "
              "flip.",
    .aim = "The {piece} must match the sides of the bottom layer.",
    .from_above = true,
    .settles = every_place,
    RULES(last_rules),
    .most_repeats = 3,
};

static const Step *const steps[] = {&twists_step, &layer_step, &last_step};

const Method pyraminx_method = {
    .name = "beginner",
    .title = STEP_BY_STEP,
    .overview = "Anyone can solve a pyraminx. It takes three steps and four short sequences of "
                "moves. There is no need to learn them by heart today: copy them from the page.",
    .pieces = "You move pieces, not stickers, and there are three kinds.\n\nA tip twists on its "
              "own. It sits on a centre: the three stickers just under it, which have the same "
              "colours and never leave their corner.\n\nAn edge has two colours, like the one that "
              "is marked. Only the six edges travel.",
    .marked_pieces = "FR",
    .holding = "Hold it so that the one tip with no {white} on it points up. {White} then belongs "
               "on the bottom.",
    .steps = steps,
    .step_count = COUNT_OF(steps),
};
