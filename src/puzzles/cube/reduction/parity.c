#include "puzzles/cube/reduction/parity.h"

#include "model/pieces.h"
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/steps.h"
#include "teach/core.h"

#define PARITY_FLIP                                                                                \
    .name = "Parity flip", .moves = "Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2"

static const BigCase swapped_wings = {
    .title = "Both wings look flipped",
    .holding = "An edge has both of its wings, but they look flipped. Hold it at the top front.",
    .then = "This is a parity, and no mistake of yours. The sequence mends that edge, and splits "
            "no other.",
    PARITY_FLIP,
};

static const BigCase flipped_edge = {
    .title = "One or three edges show {yellow}",
    .holding = "With {yellow} on top, turn the whole cube until the top front edge shows {yellow} "
               "in front.",
    .then = "No 3x3 has one or three edges showing {yellow} on top: it is a parity. This flips the "
            "top front edge.",
    PARITY_FLIP,
};

static const BigCase swapped_edges = {
    .title = "Two swapped edges",
    .holding = "With {yellow} on top, turn the whole cube until a wrong top edge is in front.",
    .then = "This is a parity. Swap the front edge with the one across the top; the last step does "
            "the rest.",
    .name = "Parity swap",
    .moves = "2R2 U2 2R2 Uw2 2R2 Uw2 U2",
};

/* The case, with the top front edge marked from its corners in to `layer`. */
static CaseUse at_top_front(const Puzzle *puzzle, const BigCase *rule, int layer)
{
    PlaceSet wings = {0};
    for (int column = 1; column <= layer; column++) {
        place_set_add_piece(puzzle, &wings, puzzle_place(puzzle, FACE_F, 0, column));
        place_set_add_piece(puzzle, &wings,
                            puzzle_place(puzzle, FACE_F, 0, mirrored(puzzle, column)));
    }
    Alg moves = moves_at_depth(puzzle, rule->moves, layer);
    return (CaseUse){rule, .moves = moves, .marks = marks_along(puzzle, wings, &moves)};
}

CaseUse wing_parity(const Puzzle *puzzle, int layer)
{
    return at_top_front(puzzle, &swapped_wings, layer);
}

/* The colour on the front of the top front edge is what the case looks at. */
static bool fits(const Planner *planner, const BigCase *rule, const State *held)
{
    const Puzzle *puzzle = planner->puzzle;
    int last_colour = planner->teacher->last_face;
    int edge = held->stickers[puzzle_place(puzzle, FACE_F, 0, 1)];
    int centre = held->stickers[puzzle_place(puzzle, FACE_F, 1, 1)];
    return held->stickers[puzzle_place(puzzle, FACE_U, 1, 1)] == last_colour &&
           (rule == &flipped_edge ? edge == last_colour : edge != centre);
}

static void plan_parity(Planner *planner, const BigCase *rule, const Subject *subject)
{
    const Puzzle *puzzle = planner->puzzle;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        State held = planner->state;
        state_hold(puzzle, &held, holding);
        if (fits(planner, rule, &held)) {
            CaseUse use = at_top_front(puzzle, rule, innermost_layer(puzzle));
            alg_add_holding(puzzle, &use.hold, holding);
            case_plan(planner, subject, &use);
            return;
        }
    }
}

static void plan_flip_parity(Planner *planner)
{
    plan_parity(planner, &flipped_edge,
                &(Subject){"flipped edge", "Flip one edge of the top, to get rid of a parity."});
}

static void plan_swap_parity(Planner *planner)
{
    plan_parity(planner, &swapped_edges,
                &(Subject){"two swapped edges", "Swap two opposite edges of the top."});
}

static void add_flip_page(const Teacher *teacher, Guide *guide)
{
    const Puzzle *puzzle = teacher->puzzle;
    case_add_page(guide, at_top_front(puzzle, &flipped_edge, innermost_layer(puzzle)), NULL, NULL);
}

static void add_swap_page(const Teacher *teacher, Guide *guide)
{
    const Puzzle *puzzle = teacher->puzzle;
    case_add_page(guide, at_top_front(puzzle, &swapped_edges, innermost_layer(puzzle)), NULL, NULL);
}

static FlawKind core_flaw(const Teacher *teacher, const State *state)
{
    State core = core_state(teacher, state);
    Flaw flaw;
    return state_is_possible(teacher->core->puzzle, &core, &flaw) ? FLAW_NONE : flaw.kind;
}

static bool has_no_flip(const Teacher *teacher, const State *state)
{
    return core_flaw(teacher, state) != FLAW_FLIP;
}

static bool has_no_swap(const Teacher *teacher, const State *state)
{
    return core_flaw(teacher, state) != FLAW_SWAP;
}

const Step flip_parity_step = {
    .name = "Flip parity",
    .lesson =
        "Count the edges that show {yellow} on top. With none, two or four, go on to the "
        "next step.\n\nHalf the time you count one or three, which no 3x3 can have. That is "
        "a parity, and no mistake of yours. Do this sequence once, with a flipped edge in front.",
    .settles = below_last_layer,
    .is_done = has_no_flip,
    .plan_next = plan_flip_parity,
    .add_examples = add_flip_page,
};

const Step swap_parity_step = {
    .name = "Swap parity",
    .lesson = "Count the top edges that match their sides. With one or four, go on to the next "
              "step. With two, you have the second parity: do this sequence once.\n\nWith none, "
              "look at the side where the front edge belongs. If the edge there belongs in front, "
              "go on. If not, it is the parity.",
    .settles = up_to_last_corners,
    .is_done = has_no_swap,
    .plan_next = plan_swap_parity,
    .add_examples = add_swap_page,
};
