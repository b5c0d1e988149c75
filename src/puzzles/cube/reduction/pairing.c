/* Edge pairing. A wing is brought to the front left, and the neighbour that it must match to the
 * front right. A turn of the wing's slice then joins them. */
#include "base/number.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/centres.h"
#include "puzzles/cube/reduction/parity.h"
#include "puzzles/cube/reduction/steps.h"
#include "puzzles/cube/reduction/wings.h"
#include "teach/rule.h"

#include <stdio.h>

/* The moves that are made after the slice has turned, and before it turns back. */
static const Sequence pair_and_store = {"Pair and store", "R U' R'"};
static const Sequence slice_flip_slice = {"Slice, flip, slice back", "R U R' F R' F' R"};

static int row_of(const Ring *ring, int half)
{
    return half == 0 ? ring->layer : ring->puzzle->layer_count - 1 - ring->layer;
}

static void add_sequence(const Ring *ring, const Sequence *sequence, int half, Alg *alg)
{
    uint8_t row = (uint8_t)row_of(ring, half);
    Move slice = {AXIS_U, row, row, -1};
    Alg middle = alg_of(ring->puzzle, sequence->moves);
    alg_add(alg, slice);
    alg_add_all(alg, &middle);
    alg_add(alg, move_inverse(slice));
    alg_free(&middle);
}

/* The three places whose wings the sequence cycles. The spare one is where the sequence fetches a
 * wing from to put in the slice. */
static WingCycle cycle_of(const Ring *ring, const Sequence *sequence, int half)
{
    const Puzzle *puzzle = ring->puzzle;
    int row = row_of(ring, half);
    PlaceId place = puzzle_place(puzzle, FACE_F, row, puzzle->layer_count - 1);
    WingCycle cycle = {ring_position(ring, FACE_F, row, 0), ring->position_of[place], 0};
    Alg middle = alg_of(puzzle, sequence->moves);
    for (size_t i = middle.count; i-- > 0;)
        place = move_landing(puzzle, move_inverse(middle.moves[i]), place);
    alg_free(&middle);
    cycle.spare = ring->position_of[place];
    return cycle;
}

static bool is_matched(const Ring *ring, const State *state, int position)
{
    return wing_fits(ring, state, position, position);
}

/* Whether the neighbour at `to` lacks a wing that lies on another edge. */
static bool lacks_a_wing(const Ring *ring, const State *state, WingCycle cycle)
{
    return !is_matched(ring, state, cycle.to) &&
           !wing_fits(ring, state, ring_mate(ring, cycle.to), cycle.to);
}

static bool lacks_one_wing(const Ring *ring, const State *state, WingCycle cycle)
{
    return lacks_a_wing(ring, state, cycle) && is_matched(ring, state, ring_mate(ring, cycle.to));
}

static bool is_in_front(const Ring *ring, int position, int layer_from_right)
{
    const Place *at = &ring->puzzle->places[ring->wings[position][0]];
    return at->layer[AXIS_F] == 0 && at->layer[AXIS_R] == layer_from_right;
}

static bool fits_front_right(const Ring *ring, const State *state, WingCycle cycle)
{
    return is_in_front(ring, cycle.to, 0) && wing_fits(ring, state, cycle.from, cycle.to);
}

static bool has_a_spare(const Ring *ring, const State *state, WingCycle cycle)
{
    return fits_front_right(ring, state, cycle) &&
           is_in_front(ring, cycle.from, ring->puzzle->layer_count - 1) &&
           !is_matched(ring, state, cycle.spare);
}

static void mark_both(PlaceSet *set, const PlaceId *places)
{
    place_set_add(set, places[0]);
    place_set_add(set, places[1]);
}

static SetupGoal goal_of(const Planner *planner, const Ring *ring, const Sequence *sequence,
                         CycleTest *test)
{
    return (SetupGoal){
        {cycle_of(ring, sequence, 0), cycle_of(ring, sequence, 1)}, test, planner->previous};
}

typedef struct {
    char text[24];
} Colours;

/* Names the task after the piece that its setup brings to these places. */
static Colours name_task(const Planner *planner, const PlaceId *places, PieceTask *task)
{
    const Puzzle *puzzle = planner->puzzle;
    State ready = planner->state;
    alg_apply(puzzle, &task->setup, &ready);
    int one = ready.stickers[places[0]];
    int other = ready.stickers[places[1]];
    Colours colours;
    SAY(colours.text, "%s-%s", sticker_colour_name(puzzle, min_int(one, other)),
        sticker_colour_name(puzzle, max_int(one, other)));
    SAY(task->piece, "%s edge", colours.text);
    SAY(task->aim, "Join the %s wing to the rest of its edge.", colours.text);
    return colours;
}

static void plan_bringing(Planner *planner, const PlaceId *places, PieceTask *task)
{
    mark_both(&task->marks.piece, places);
    task->marks.goal = task->marks.piece;
    task_plan(planner, task);
}

/* An edge that is half done is finished before another is begun. */
static bool bring_edge(Planner *planner, const Ring *ring)
{
    SetupGoal goal = goal_of(planner, ring, &pair_and_store, lacks_one_wing);
    for (WingCycle *start = goal.starts; start < goal.starts + HALVES; start++)
        start->from = start->spare = start->to;
    PieceTask task = {0};
    int half = ring_find_setup(ring, &planner->state, &goal, &task.setup);
    bool half_done = half >= 0;
    goal.test = lacks_a_wing;
    if (!half_done && (half = ring_find_setup(ring, &planner->state, &goal, &task.setup)) < 0)
        return false;
    const PlaceId *neighbour = ring->neighbours[goal.starts[half].to];
    Colours colours = name_task(planner, neighbour, &task);
    SAY(task.setup_why, "The %s edge %s. Bring it to the front right: outer turns harm nothing.",
        colours.text, half_done ? "needs one more wing" : "is next");
    plan_bringing(planner, neighbour, &task);
    return true;
}

static void bring_wing(Planner *planner, const Ring *ring)
{
    SetupGoal goal = goal_of(planner, ring, &pair_and_store, fits_front_right);
    for (WingCycle *start = goal.starts; start < goal.starts + HALVES; start++)
        start->spare = start->to;
    PieceTask task = {0};
    int half = ring_find_setup(ring, &planner->state, &goal, &task.setup);
    const PlaceId *wing = ring->wings[goal.starts[half].from];
    Colours colours = name_task(planner, wing, &task);
    SAY(task.setup_why,
        "The edge at the front right lacks this %s wing. Bring the wing to the front left, level "
        "with its gap.",
        colours.text);
    plan_bringing(planner, wing, &task);
}

static Colours add_moves(const Planner *planner, const Ring *ring, const Sequence *sequence,
                         int half, PieceTask *task)
{
    WingCycle cycle = cycle_of(ring, sequence, half);
    add_sequence(ring, sequence, half, &task->moves);
    task->sequence = sequence->name;
    mark_both(&task->marks.piece, ring->wings[cycle.from]);
    mark_both(&task->marks.goal, ring->wings[cycle.to]);
    return name_task(planner, ring->wings[cycle.from], task);
}

/* Returns which half of its edge the spare wing is in: the upper or the lower. */
static int bring_spare(Planner *planner, const Ring *ring)
{
    SetupGoal goal = goal_of(planner, ring, &pair_and_store, has_a_spare);
    PieceTask task = {.setup_why =
                          "The edge at the top front will be split, so put a spare there: one "
                          "that is not yet paired."};
    int half = ring_find_setup(ring, &planner->state, &goal, &task.setup);
    name_task(planner, ring->wings[goal.starts[half].from], &task);
    plan_bringing(planner, ring->wings[goal.starts[half].spare], &task);
    return half;
}

static bool plan_join(Planner *planner, const Ring *ring)
{
    if (!bring_edge(planner, ring))
        return false;
    bring_wing(planner, ring);
    int half = bring_spare(planner, ring);
    PieceTask task = {0};
    add_moves(planner, ring, &pair_and_store, half, &task);
    SAY(task.why, "Slice the wing across to its edge, swap that edge for the spare one on top, and "
                  "slice back to mend the centres.");
    task_plan(planner, &task);
    return true;
}

/* Whether the ring's wings have no middle piece between them, and so pair with each other. */
static bool pairs_twins(const Puzzle *puzzle, int layer)
{
    return 2 * layer == bar_length(puzzle);
}

static void plan_flip(Planner *planner, const Ring *ring)
{
    SetupGoal goal = goal_of(planner, ring, &slice_flip_slice, cycle_helps);
    PieceTask task = {0};
    int half = ring_find_setup(ring, &planner->state, &goal, &task.setup);
    if (half < 0)
        return;
    Colours colours = add_moves(planner, ring, &slice_flip_slice, half, &task);
    mark_both(&task.also_marked, ring->neighbours[goal.starts[half].to]);
    SAY(task.setup_why,
        "No spare edge can help now. Bring the %s wing to the front left, %s the front right.",
        colours.text,
        pairs_twins(planner->puzzle, ring->layer) ? "level with its twin at"
                                                  : "and an unfinished edge to");
    SAY(task.why, "Slice the wing across, flip the front right edge over, and slice back. The two "
                  "edges trade a wing.");
    task_plan(planner, &task);
}

static void plan_pairing(Planner *planner)
{
    Ring ring;
    if (!ring_unfinished(planner->puzzle, &planner->state, &ring))
        return;
    int edges = ring_unmatched_edges(&ring, &planner->state);
    if (edges == 1)
        plan_wing_parity(planner, &ring);
    else if (edges == 2 || !plan_join(planner, &ring))
        plan_flip(planner, &ring);
}

static void add_example(Guide *guide, const Sequence *sequence, int layer, int half,
                        Example example)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    Ring ring = ring_of(puzzle, layer);
    Alg moves = {0};
    add_sequence(&ring, sequence, half, &moves);
    WingCycle start = cycle_of(&ring, sequence, half);
    mark_both(&example.marks.piece, ring.wings[start.from]);
    mark_both(&example.marks.goal, ring.wings[start.to]);
    example.sequence = sequence->name;
    example_add(guide, example, &moves);
}

static void add_flip_example(Guide *guide, const char *title, int layer)
{
    const char *text =
        pairs_twins(guide->teacher->puzzle, layer)
            ? "R U R' F R' F' R flips the front right edge where it stands. Use it, if need be, to "
              "get wings of the same colours level with each other.\n\nThen slice across, flip, "
              "and slice back: both edges are whole."
            : "Hold a wing at the front left, level with its gap at the front "
              "right. Slice it across. R U R' F R' F' R flips the front right edge "
              "where it stands, so slicing back takes its other wing away. If "
              "neither edge holds a wing of the other, do it once anyway.";
    add_example(guide, &slice_flip_slice, layer, 0, (Example){.title = title, .text = text});
}

static void add_pairing_examples(const Teacher *teacher, Guide *guide)
{
    int innermost = innermost_ring(teacher->puzzle);
    add_example(
        guide, &pair_and_store, innermost, 0,
        (Example){.title = "A wing in the upper half",
                  .text = "The wing is at the front left, level with its gap at the front right. "
                          "Slice it across. R U' R' stores the joined edge on top and brings the "
                          "spare one down. Slice back to mend the centres."});
    add_example(guide, &pair_and_store, innermost, 1,
                (Example){.title = "A wing in the lower half",
                          .text = "The same, with the lower slice.\n\nIf the slice would miss the "
                                  "gap, or bring the wing in the wrong way round, first flip the "
                                  "front right edge with R U R' F R' F' R."});
    if (innermost == 1)
        return;
    add_flip_example(guide, "The last two inner edges", innermost);
    if (!pairs_twins(teacher->puzzle, innermost))
        add_wing_parity_example(guide, innermost);
    add_example(guide, &pair_and_store, 1, 0,
                (Example){.title = "An outer wing",
                          .text =
                              "Once every edge has its middle part, go round again for the wings "
                              "beside the corners. Only the slice differs."});
}

static void add_last_examples(const Teacher *teacher, Guide *guide)
{
    add_flip_example(guide, "The last two edges", 1);
    if (!pairs_twins(teacher->puzzle, 1))
        add_wing_parity_example(guide, 1);
}

static bool settles(const Puzzle *puzzle, PlaceId place)
{
    return puzzle_piece_at(puzzle, place)->kind != PIECE_CORNER;
}

static bool two_edges_at_most_are_left(const Teacher *teacher, const State *state)
{
    Ring ring;
    return !ring_unfinished(teacher->puzzle, state, &ring) ||
           (ring.layer == 1 && ring_unmatched_edges(&ring, state) <= 2);
}

static bool all_edges_are_whole(const Teacher *teacher, const State *state)
{
    Ring ring;
    return !ring_unfinished(teacher->puzzle, state, &ring);
}

const Step pairing_step = {
    .name = "Edge pairing",
    .lesson = "Join the pieces of each edge. It does not matter where an edge ends up.\n\nOuter "
              "turns never harm a centre or a joined edge. Use them to bring an unfinished edge to "
              "the front right, the wing that it lacks to the front left, and a spare to the top "
              "front: any other unfinished edge. Then pair and store.",
    .first_on_top = true,
    .settles = settles,
    .is_done = two_edges_at_most_are_left,
    .plan_next = plan_pairing,
    .add_examples = add_pairing_examples,
};

const Step last_pairs_step = {
    .name = "Last two edges",
    .lesson =
        "Finish the last two edges. They have no spare, so they trade wings with each other, at "
        "the front left and front right.\n\nFrom the 5x5 up, one may be left with its two wings "
        "swapped: a parity, with a sequence of its own.\n\nAfter this step, solve it as a 3x3.",
    .first_on_top = true,
    .settles = settles,
    .is_done = all_edges_are_whole,
    .plan_next = plan_pairing,
    .add_examples = add_last_examples,
};
