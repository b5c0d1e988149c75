#include "puzzles/cube/reduction/parity.h"

#include "model/pieces.h"
#include "notation/notation.h"
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/geometry.h"
#include "teach/core.h"

#include <stdio.h>

#define FLIP_NAME "Parity flip"
#define SWAP_NAME "Parity swap"

/* The sequences as a 4x4 has them. */
#define FLIP "Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2"
#define SWAP "2R2 U2 2R2 Uw2 2R2 Uw2 U2"

/* Adapts a 4x4's sequence to a larger cube: each turn that takes the second layer takes all the
 * layers down to `layer`. */
static Alg deepened(const Puzzle *puzzle, const char *sequence, int layer)
{
    Alg written = alg_of(puzzle, sequence), alg = {0};
    for (size_t i = 0; i < written.count; i++) {
        Move move = written.moves[i];
        if (move.last == 1)
            move.last = (uint8_t)layer;
        else if (move.first == puzzle->layer_count - 2)
            move.first = (uint8_t)(puzzle->layer_count - 1 - layer);
        alg_add_by_slices(puzzle, &alg, move);
    }
    alg_free(&written);
    return alg;
}

/* The pieces of the top's front or back edge, from the corners up to `layer` on either side. */
static void mark_top_edge(const Puzzle *puzzle, PlaceSet *set, int side, int layer)
{
    for (int column = 1; column <= layer; column++) {
        place_set_add_piece(puzzle, set, puzzle_place(puzzle, side, 0, column));
        place_set_add_piece(puzzle, set,
                            puzzle_place(puzzle, side, 0, puzzle->layer_count - 1 - column));
    }
}

static bool is_unmatched(const Ring *ring, const State *state, WingCycle cycle)
{
    return !wing_fits(ring, state, cycle.from, cycle.from);
}

void plan_wing_parity(Planner *planner, const Ring *ring)
{
    const Puzzle *puzzle = planner->puzzle;
    uint8_t wing = ring_position(ring, FACE_F, 0, ring->layer);
    PieceTask task = {
        .piece = "last edge",
        .aim = "Swap the two wings of the last edge.",
        .setup_why = "Its two wings are swapped, so they look flipped: a parity, and no "
                     "mistake of yours. Bring it to the top front.",
        .why = "Parity: no pairing can swap just two wings. This sequence flips the outer "
               "parts of the top front edge, and splits no other.",
        .moves = deepened(puzzle, FLIP, ring->layer),
        .sequence = FLIP_NAME};
    WingCycle start = {wing, wing, wing};
    SetupGoal goal = {{start, start}, is_unmatched, planner->previous};
    ring_find_setup(ring, &planner->state, &goal, &task.setup);
    place_set_add_piece(puzzle, &task.marks.piece, ring->wings[wing][0]);
    place_set_add_piece(puzzle, &task.marks.piece, ring->wings[ring_mate(ring, wing)][0]);
    task.marks.goal = task.marks.piece;
    task_plan(planner, &task);
}

static FlawKind core_flaw(const Teacher *teacher, const State *state)
{
    State core = core_state(teacher, state);
    Flaw flaw;
    return state_is_possible(teacher->core_puzzle, &core, &flaw) ? FLAW_NONE : flaw.kind;
}

static int sticker_at(const Puzzle *puzzle, const State *state, int face, int row, int column)
{
    return state->stickers[puzzle_place(puzzle, face, row, column)];
}

/* Turns the whole cube so that the last colour is on top and the best of its edges in front. */
static void hold_for(const Planner *planner, int (*merit)(const Planner *, const State *),
                     Alg *setup)
{
    const Puzzle *puzzle = planner->puzzle;
    int best = 0;
    int best_merit = -1;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        State held = planner->state;
        state_hold(puzzle, &held, holding);
        if (sticker_at(puzzle, &held, FACE_U, 1, 1) == planner->teacher->last_face &&
            merit(planner, &held) > best_merit) {
            best = holding;
            best_merit = merit(planner, &held);
        }
    }
    alg_add_holding(puzzle, setup, best);
}

static int front_edge_is_flipped(const Planner *planner, const State *state)
{
    return sticker_at(planner->puzzle, state, FACE_F, 0, 1) == planner->teacher->last_face;
}

static int edges_that_swapping_solves(const Planner *planner, const State *state)
{
    const Puzzle *puzzle = planner->puzzle;
    int front = sticker_at(puzzle, state, FACE_F, 0, 1);
    int back = sticker_at(puzzle, state, FACE_B, 0, 1);
    int front_centre = sticker_at(puzzle, state, FACE_F, 1, 1);
    int back_centre = sticker_at(puzzle, state, FACE_B, 1, 1);
    return (front == back_centre) + (back == front_centre) + (front != front_centre) +
           (back != back_centre);
}

static void plan_flip_parity(Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    const char *colour = sticker_colour_name(puzzle, planner->teacher->last_face);
    PieceTask task = {.moves = deepened(puzzle, FLIP, innermost_ring(puzzle)),
                      .sequence = FLIP_NAME};
    hold_for(planner, front_edge_is_flipped, &task.setup);
    mark_top_edge(puzzle, &task.marks.piece, FACE_F, innermost_ring(puzzle));
    task.marks.goal = task.marks.piece;
    SAY(task.piece, "flipped %s edge", colour);
    SAY(task.aim, "Flip one edge, so that an even number show %s on top.", colour);
    SAY(task.setup_why,
        "An odd number of edges show %s on top, which no 3x3 can do: a parity. Hold a flipped one "
        "at the top front.",
        colour);
    SAY(task.why,
        "No 3x3 sequence makes a cross from one or three %s edges. This flips the top front one.",
        colour);
    task_plan(planner, &task);
}

static void plan_swap_parity(Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    PieceTask task = {
        .piece = "two swapped edges",
        .aim = "Swap two opposite edges of the top.",
        .setup_why = "The top's edges need an odd number of swaps, which no 3x3 can do: a "
                     "parity. Hold two wrong ones front and back.",
        .why = "Parity: the 3x3's last step moves three edges at a time, so it can never "
               "finish this. Swap the front and back edges first.",
        .moves = deepened(puzzle, SWAP, innermost_ring(puzzle)),
        .sequence = SWAP_NAME};
    hold_for(planner, edges_that_swapping_solves, &task.setup);
    mark_top_edge(puzzle, &task.marks.piece, FACE_F, innermost_ring(puzzle));
    mark_top_edge(puzzle, &task.marks.goal, FACE_B, innermost_ring(puzzle));
    task_plan(planner, &task);
}

static void add_example(Guide *guide, Example example, const char *sequence, int layer, int side)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    Alg moves = deepened(puzzle, sequence, layer);
    PlaceSet goal = {0};
    mark_top_edge(puzzle, &goal, side, layer);
    example.marks = marks_leading_to(puzzle, &goal, &moves);
    example_add(guide, example, &moves);
}

void add_wing_parity_example(Guide *guide, int layer)
{
    add_example(
        guide,
        (Example){.title = "One edge with its wings swapped",
                  .text = "Hold the edge at the top front. Each wide turn reaches as deep as the "
                          "wings that are wrong. Every turn of U, F and B is a half turn.",
                  .sequence = FLIP_NAME},
        FLIP, layer, FACE_F);
}

static void add_flip_example(const Teacher *teacher, Guide *guide)
{
    add_example(
        guide,
        (Example){.title = "One flipped edge",
                  .text = "Hold the flipped edge at the top front. Each wide turn takes half of "
                          "the cube, and every turn of U, F and B is a half turn.",
                  .sequence = FLIP_NAME},
        FLIP, innermost_ring(teacher->puzzle), FACE_F);
}

static void add_swap_example(const Teacher *teacher, Guide *guide)
{
    add_example(guide,
                (Example){.title = "Two swapped edges",
                          .text =
                              "Hold them front and back. All are half turns. If the two are "
                              "neighbours, do this anyway, and the last step finishes the rest.",
                          .sequence = SWAP_NAME},
                SWAP, innermost_ring(teacher->puzzle), FACE_B);
}

static bool all_but_the_top_edges(const Puzzle *puzzle, PlaceId place)
{
    const Place *at = &puzzle->places[place];
    return at->layer[AXIS_U] > 0 || at->face == FACE_U ||
           puzzle->pieces[at->piece].kind == PIECE_CORNER;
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
    .lesson = "Count the edges that show {yellow} on top. With none, two or four, go on to the "
              "next step.\n\nHalf the time you count one or three, which no 3x3 can have. That is "
              "a parity, and no mistake of yours. Hold an edge with {yellow} on its side at the "
              "top front, and do this once.",
    .settles = below_last_layer,
    .is_done = has_no_flip,
    .plan_next = plan_flip_parity,
    .add_examples = add_flip_example,
};

const Step swap_parity_step = {
    .name = "Swap parity",
    .lesson =
        "Half the time, exactly two edges of the top end up in each other's place, and no 3x3 "
        "sequence can finish. That is the second parity.\n\nIf you cannot tell yet, go on to the "
        "next step, and come back if it leaves just two edges wrong. Do this once, and carry on.",
    .settles = all_but_the_top_edges,
    .is_done = has_no_swap,
    .plan_next = plan_swap_parity,
    .add_examples = add_swap_example,
};
