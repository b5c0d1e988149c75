/* Edge pairing: a wing at the front left is sliced across to its core at the front right. */
#include "method/reduction/centres.h"
#include "method/reduction/parity.h"
#include "method/reduction/steps.h"
#include "method/reduction/wings.h"
#include "notation/notation.h"

#include <stdio.h>

/* The wing may lie in the upper half of its edge or the lower. */
enum { HALVES = 2 };

typedef struct {
    const char *name;
    const char *middle; /* Between the slice and its return. */
} Sequence;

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
    Alg middle = alg_of(ring->puzzle, sequence->middle);
    alg_add(alg, slice);
    alg_add_all(alg, &middle);
    alg_add(alg, move_inverse(slice));
    alg_free(&middle);
}

/* The spare wing is the one that the sequence's middle brings into the slice. */
static Cycle station_of(const Ring *ring, const Sequence *sequence, int half)
{
    const Puzzle *puzzle = ring->puzzle;
    int row = row_of(ring, half);
    PlaceId place = puzzle_place(puzzle, FACE_F, row, puzzle->layer_count - 1);
    Cycle cycle = {ring_position(ring, FACE_F, row, 0), ring->position_of[place], 0};
    Alg middle = alg_of(puzzle, sequence->middle);
    for (size_t i = middle.count; i-- > 0;)
        place = move_landing(puzzle, move_inverse(middle.moves[i]), place);
    alg_free(&middle);
    cycle.spare = ring->position_of[place];
    return cycle;
}

static bool joins(const Ring *ring, const State *state, Cycle cycle)
{
    return wing_fits(ring, state, cycle.from, cycle.to) &&
           !wing_fits(ring, state, cycle.spare, cycle.spare);
}

static bool completes_edge(const Ring *ring, const State *state, Cycle cycle)
{
    if (!joins(ring, state, cycle))
        return false;
    int mate = ring_mate(ring, cycle.to);
    return wing_fits(ring, state, mate, mate);
}

static bool has_half_done_edge(const Ring *ring, const State *state)
{
    for (int position = 0; position < RING_SIZE; position++) {
        int mate = ring_mate(ring, position);
        if (wing_fits(ring, state, position, position) && !wing_fits(ring, state, mate, mate))
            return true;
    }
    return false;
}

static void mark_both(PlaceSet *set, const PlaceId *places)
{
    place_set_add(set, places[0]);
    place_set_add(set, places[1]);
}

/* A sequence that is set up and ready to be worded. */
typedef struct {
    Task task;
    State ready; /* After the setup. */
    Cycle cycle;
    char colours[24];
} Pairing;

static bool pairing_find(const Planner *planner, const Ring *ring, const Sequence *sequence,
                         CycleTest *test, Pairing *pairing)
{
    const Puzzle *puzzle = planner->puzzle;
    Cycle stations[HALVES] = {station_of(ring, sequence, 0), station_of(ring, sequence, 1)};
    Task *task = &pairing->task;
    int half = ring_find_setup(ring, &planner->state, stations, HALVES, test, &task->setup);
    if (half < 0)
        return false;
    pairing->cycle = stations[half];
    pairing->ready = planner->state;
    alg_apply(puzzle, &task->setup, &pairing->ready);
    add_sequence(ring, sequence, half, &task->moves);
    task->sequence = sequence->name;
    const PlaceId *wing = ring->wings[pairing->cycle.from];
    mark_both(&task->marks.piece, wing);
    mark_both(&task->marks.goal, ring->wings[pairing->cycle.to]);
    mark_both(&task->company, ring->cores[pairing->cycle.to]);
    int one = pairing->ready.stickers[wing[0]];
    int other = pairing->ready.stickers[wing[1]];
    SAY(pairing->colours, "%s-%s", sticker_colour_name(puzzle, one < other ? one : other),
        sticker_colour_name(puzzle, one < other ? other : one));
    SAY(task->piece, "%s edge", pairing->colours);
    SAY(task->aim, "Join the %s wing to the rest of its edge.", pairing->colours);
    return true;
}

static bool plan_join(Planner *planner, const Ring *ring)
{
    Pairing pairing = {0};
    if (!(has_half_done_edge(ring, &planner->state) &&
          pairing_find(planner, ring, &pair_and_store, completes_edge, &pairing)) &&
        !pairing_find(planner, ring, &pair_and_store, joins, &pairing))
        return false;
    SAY(pairing.task.setup_why,
        "With outer turns, bring the %s wing to the front left, its edge to the front right, and "
        "a spare unpaired edge to the top front.",
        pairing.colours);
    SAY(pairing.task.why,
        "Slice the %s wing across to its edge, swap that edge for the spare one on top, and slice "
        "back to mend the centres.",
        pairing.colours);
    task_plan(planner, &pairing.task);
    return true;
}

static bool plan_flip(Planner *planner, const Ring *ring)
{
    Pairing pairing = {0};
    if (!pairing_find(planner, ring, &slice_flip_slice, cycle_helps, &pairing))
        return false;
    SAY(pairing.task.setup_why,
        "No wing can be joined with a spare edge now. Bring the %s wing to the front left, and the "
        "edge to trade with to the front right.",
        pairing.colours);
    SAY(pairing.task.why,
        "Slice the %s wing across, flip the front right edge over, and slice back: the two edges "
        "trade a wing, and need no spare.",
        pairing.colours);
    task_plan(planner, &pairing.task);
    return true;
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
    PlaceSet goal = {0};
    mark_both(&goal, ring.wings[station_of(&ring, sequence, half).from]);
    for (size_t i = 0; i < moves.count; i++)
        goal = place_set_moved(puzzle, &goal, moves.moves[i]);
    example.sequence = sequence->name;
    example_add(guide, example, &moves, &goal);
}

static void add_pairing_examples(const Teacher *teacher, Guide *guide)
{
    int innermost = innermost_ring(teacher->puzzle);
    add_example(guide, &pair_and_store, innermost, 0,
                (Example){"A wing in the upper half",
                          "The wing is at the front left, level with its gap at the front right. "
                          "Slice it across. R U' R' stores the joined edge on top and brings the "
                          "spare one down. Slice back to mend the centres.",
                          .rest = NULL});
    add_example(guide, &pair_and_store, innermost, 1,
                (Example){"A wing in the lower half",
                          "The same, with the lower slice. If the slice would bring the wing in "
                          "with its colours the wrong way round, first take its edge out and "
                          "bring it back flipped.",
                          .rest = NULL});
    if (innermost > 1)
        add_example(guide, &pair_and_store, 1, 0,
                    (Example){"An outer wing",
                              "Once every edge has its middle part, go round again for the wings "
                              "beside the corners. Only the slice differs.",
                              .rest = NULL});
}

static void add_last_examples(const Teacher *teacher, Guide *guide)
{
    add_example(
        guide, &slice_flip_slice, 1, 0,
        (Example){"The last two edges",
                  "Slice the wing across. R U R' F R' F' R flips the front right edge where "
                  "it stands, so slicing back takes its other wing away.",
                  .rest = NULL});
    if (bar_length(teacher->puzzle) > 2)
        add_wing_parity_example(guide);
}

static bool settles(const Puzzle *puzzle, PlaceId place)
{
    return puzzle->pieces[puzzle->places[place].piece].kind != PIECE_CORNER;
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
    .lesson = "Join the pieces of each edge, from its middle outward. It does not matter where an "
              "edge ends up, and outer turns never harm a centre or a joined edge. Use them to "
              "bring a wing to the front left, its edge to the front right, and a spare unpaired "
              "edge to the top front. Then slice, store, and slice back. When no spare is left, "
              "the next step has the answer.",
    .first_on_top = true,
    .settles = settles,
    .is_done = two_edges_at_most_are_left,
    .plan_next = plan_pairing,
    .add_examples = add_pairing_examples,
};

const Step last_pairs_step = {
    .name = "Last two edges",
    .lesson = "The last two edges have no spare, so they trade wings with each other. Hold them at "
              "the front left and front right; slice, flip the right one, and slice back. On a 5x5 "
              "or larger, one edge may be left with its two wings swapped. That is a parity, and "
              "has a sequence of its own.",
    .first_on_top = true,
    .settles = settles,
    .is_done = all_edges_are_whole,
    .plan_next = plan_pairing,
    .add_examples = add_last_examples,
};
