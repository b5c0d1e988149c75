/* The last two centres. No unfinished face is left to build a bar on, so the two exchange whole
 * rows first, and then single pieces. */
#include "puzzles/cube/reduction/trade.h"

#include "notation/notation.h"
#include "puzzles/cube/geometry.h"

#include "base/memory.h"
#include <limits.h>
#include <stdio.h>

#define SWAP_NAME "Centre swap"

/* Takes the piece at `place`, on the front, to the place above it on top. */
typedef struct {
    int front_steps, top_steps;
    PlaceId place;
} Swap;

static Move slice_up(const Puzzle *puzzle, PlaceId place)
{
    uint8_t layer = puzzle->places[place].layer[AXIS_R];
    return (Move){AXIS_R, layer, layer, 1};
}

static PlaceId place_above(const Puzzle *puzzle, PlaceId place)
{
    return move_landing(puzzle, slice_up(puzzle, place), place);
}

/* A commutator of two slices whose paths cross at one piece. Its last turn of the top is left out,
 * as it would move no piece between faces. */
static void add_swap(const Puzzle *puzzle, Alg *alg, PlaceId place)
{
    Move first = slice_up(puzzle, place);
    Move turn = move_of_face(puzzle, FACE_U, 0, 0, 1);
    if (move_takes(puzzle, first, move_landing(puzzle, turn, place_above(puzzle, place))))
        turn = move_inverse(turn);
    Move second = slice_up(puzzle, move_landing(puzzle, turn, place_above(puzzle, place)));
    const Move moves[] = {
        first, turn, second, move_inverse(turn), move_inverse(first), turn, move_inverse(second)};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        alg_add(alg, moves[i]);
}

static Alg swap_setup(const Puzzle *puzzle, Swap swap)
{
    Alg setup = {0};
    add_face_turn(puzzle, &setup, FACE_U, swap.top_steps);
    add_face_turn(puzzle, &setup, FACE_F, swap.front_steps);
    return setup;
}

static Swap cheapest_swap(const Planner *planner, const CentreInProgress *centre)
{
    const Puzzle *puzzle = planner->puzzle;
    Swap best = {0};
    size_t best_cost = SIZE_MAX;
    for (int turns = 0; turns < puzzle->step_count * puzzle->step_count; turns++) {
        Swap swap = {turns / puzzle->step_count, turns % puzzle->step_count, 0};
        Alg setup = swap_setup(puzzle, swap);
        State state = planner->state;
        alg_apply(puzzle, &setup, &state);
        for (swap.place = 0; swap.place < puzzle->place_count && setup.count < best_cost;
             swap.place++) {
            if (puzzle->places[swap.place].face == FACE_F && is_centre_place(puzzle, swap.place) &&
                state.stickers[swap.place] == centre->colour &&
                state.stickers[place_above(puzzle, swap.place)] != centre->colour &&
                !repeats_layers(planner,
                                setup.count > 0 ? setup.moves[0] : slice_up(puzzle, swap.place))) {
                best = swap;
                best_cost = setup.count;
            }
        }
        alg_free(&setup);
    }
    return best;
}

static void plan_swap(Planner *planner, const CentreInProgress *centre)
{
    const Puzzle *puzzle = planner->puzzle;
    const char *colour = sticker_colour_name(puzzle, centre->colour);
    Swap swap = cheapest_swap(planner, centre);
    PieceTask task = {.setup = swap_setup(puzzle, swap), .sequence = SWAP_NAME};
    add_swap(puzzle, &task.moves, swap.place);
    place_set_add(&task.marks.piece, swap.place);
    place_set_add(&task.marks.goal, place_above(puzzle, swap.place));
    SAY(task.piece, "%s centre piece", colour);
    SAY(task.aim, "Swap the %s piece on the front into its gap on top.", colour);
    SAY(task.setup_why,
        "No line is worth trading. Turn until one slice would lift the %s piece straight into a "
        "gap.",
        colour);
    SAY(task.why, "To lift it alone: slice it up, turn, slice it on, turn back. Then the first "
                  "slice down, turn, the second down.");
    task_plan(planner, &task);
}

static int pieces_gained(const TradeSearch *search, const State *state)
{
    return centre_progress(search->centre, state).score - search->before.score;
}

static void plan_trade(Planner *planner, const CentreInProgress *centre, const Trade *trade)
{
    const char *colour = sticker_colour_name(centre->puzzle, centre->colour);
    PieceTask task = {0};
    trade_to_task(planner, trade, &task);
    trade_mark_arrivals(planner, centre, trade, &task);
    SAY(task.piece, "%s centre", colour);
    SAY(task.aim, "Trade a line of the front for a line of the top that has less %s.", colour);
    SAY(task.setup_why,
        "A line on the front has more %s than one on top. Turn the faces so that "
        "it stands upright, ready to trade.",
        colour);
    SAY(task.why,
        "Slice the line up, turn a poorer one into the slice, and bring that down. The "
        "top gains %d %s piece%s.",
        trade->gain, colour, plural(trade->gain));
    task_plan(planner, &task);
}

static void plan_last_centres(Planner *planner)
{
    CentreInProgress centre = centre_choose(planner);
    TradeSearch search = {planner, &centre, centre_progress(&centre, &planner->state),
                          END_QUARTER | END_HALF, .gain = pieces_gained};
    trade_search(&search, FACE_F, FACE_U);
    if (search.best.gain > 0)
        plan_trade(planner, &centre, &search.best);
    else
        plan_swap(planner, &centre);
}

static void add_swap_example(Guide *guide, const char *title, const char *text, int row, int column)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    PlaceId place = puzzle_place(puzzle, FACE_F, row, column);
    Alg moves = {0};
    add_swap(puzzle, &moves, place);
    PlaceSet goal = {0};
    place_set_add(&goal, move_landing(puzzle, moves.moves[1], place_above(puzzle, place)));
    example_add(guide,
                (Example){.title = title,
                          .text = text,
                          .sequence = SWAP_NAME,
                          .rest = "z",
                          .marks = marks_leading_to(puzzle, &goal, &moves)},
                &moves);
}

static void add_examples(const Teacher *teacher, Guide *guide)
{
    const Puzzle *puzzle = teacher->puzzle;
    int last = bar_length(puzzle);
    PlaceSet line = {0};
    for (int row = 1; row <= last; row++)
        place_set_add(&line, puzzle_place(puzzle, FACE_U, row, 1));
    Alg trade = alg_of(puzzle, "2R U2 2R'");
    example_add(
        guide,
        (Example){.title = "Trade a line",
                  .text =
                      "Slice the better line up, turn the top so that the poorer line takes its "
                      "place in the slice, and slice back.",
                  .sequence = TRADE_NAME,
                  .rest = "z",
                  .marks = marks_leading_to(puzzle, &line, &trade)},
        &trade);
    if (last <= 2)
        return;
    add_swap_example(guide, "Swap one piece",
                     "One slice would lift the piece straight into its gap. Slice it up, and turn "
                     "the top. Slice up the layer that the piece is now in, and turn the top back. "
                     "Bring the first slice down, turn the top again, and bring the second down.",
                     1, 1);
    add_swap_example(guide, "Swap with the top turning back",
                     "The same sequence. Here a clockwise turn of the top would leave the piece in "
                     "the slice that it came up in, so the top turns the other way.",
                     1, last);
}

static bool is_done(const Teacher *teacher, const State *state)
{
    return centres_stage(teacher, state) == STAGE_DONE;
}

const Step last_centres_step = {
    .name = "Last two centres",
    .lesson = "Hold the two unfinished centres on top and in front. Think only of the top: when it "
              "is whole, so is the front.\n\nWhere a line of the front has more of the top's "
              "colour than a line of the top that is as far from the middle, trade them. From the "
              "5x5 up, the pieces that are then left go up one at a time, with the centre swap.",
    .first_on_top = true,
    .lesson_hold = "z'",
    .settles = is_centre_place,
    .is_done = is_done,
    .plan_next = plan_last_centres,
    .add_examples = add_examples,
};
