/* Roux: a 1x2x3 block on the left and one on the right, the top corners (CMLL), and the last six
 * edges (LSE). The centres between the blocks may be anywhere until the end. */
#include "base/memory.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reading/readings.h"
#include "puzzles/cube/reading/shortest.h"
#include "puzzles/cube/reading/view.h"

#include <stdio.h>

enum { FIRST_BLOCK, SECOND_BLOCK, CMLL, LSE, SOLVED };

/* Each face's first place. Its others follow row by row, so the centre is 4 further on. */
enum {
    U = 9 * FACE_U,
    R = 9 * FACE_R,
    F = 9 * FACE_F,
    D = 9 * FACE_D,
    L = 9 * FACE_L,
    B = 9 * FACE_B
};
enum { CENTRE = 4 };

static int steps_in_view(const HeldView *view, int bottom)
{
    if (view_sticker(view, D) != bottom || !ONE_COLOUR(view, D, D + 3, D + 6) ||
        !ONE_COLOUR(view, L + 3, L + 4, L + 5, L + 6, L + 7, L + 8) ||
        !ONE_COLOUR(view, F + 3, F + 6) || !ONE_COLOUR(view, B + 5, B + 8))
        return FIRST_BLOCK;
    if (!ONE_COLOUR(view, D, D + 2, D + 5, D + 8) ||
        !ONE_COLOUR(view, R + 3, R + 4, R + 5, R + 6, R + 7, R + 8) ||
        !ONE_COLOUR(view, F + 3, F + 5, F + 8) || !ONE_COLOUR(view, B + 5, B + 3, B + 6))
        return SECOND_BLOCK;
    if (!ONE_COLOUR(view, U, U + 2, U + 6, U + 8) || !ONE_COLOUR(view, F, F + 2) ||
        !ONE_COLOUR(view, B, B + 2))
        return CMLL;
    return state_is_solved(view->puzzle, view->state) ? SOLVED : LSE;
}

static int steps_done(const Teacher *teacher, const State *state)
{
    return most_steps_in_view(teacher, state, steps_in_view, NULL);
}

/* CFOP makes both blocks too, but its cross comes first, and its second block completes F2L. */
static bool is_cfop(const Teacher *teacher, const State *state, int done)
{
    CfopStage telling = done == FIRST_BLOCK ? CFOP_CROSS : CFOP_LAST_PAIR;
    for (int colour = 0; done < CMLL && colour < CUBE_FACES; colour++)
        if (cfop_stage(teacher->puzzle, state, (Colour)colour) >= telling)
            return true;
    return false;
}

/* Turns the state so that its first block is at the bottom left, and gives that holding. */
static int hold_blocks(const Teacher *teacher, State *state)
{
    int holding;
    most_steps_in_view(teacher, state, steps_in_view, &holding);
    state_hold(teacher->puzzle, state, holding);
    return holding;
}

static bool is_top_or_bottom(const State *state, int place)
{
    return state->stickers[place] % CUBE_AXES == state->stickers[D] % CUBE_AXES;
}

static int flipped_edges(const State *state, int face, int first_place, int last_place, int stride)
{
    int flipped = 0;
    for (int place = face + first_place; place <= face + last_place; place += stride)
        flipped += !is_top_or_bottom(state, place);
    return flipped;
}

/* The flipped edges are counted with the top or the bottom centre on top. */
static void name_edges(const Puzzle *puzzle, State state, StepCase *found)
{
    bool aligned = is_top_or_bottom(&state, U + CENTRE);
    if (!aligned)
        state_turn(puzzle, &state, (Move){AXIS_R, 1, 1, 1});
    int top = flipped_edges(&state, U, 1, 7, 2), bottom = flipped_edges(&state, D, 1, 7, 6);
    if (top + bottom == 0)
        snprintf(found->name, sizeof found->name, "edges oriented");
    else
        snprintf(found->name, sizeof found->name, "%d flipped edges%s", top + bottom,
                 aligned && top == 3 ? " · Arrow" : "");
}

static StepCase find_case(const PlayedStep *played)
{
    const Puzzle *puzzle = played->teacher->puzzle;
    StepCase found = {.stage = played->teacher->method->steps[played->step]->name};
    State state = played->step == FIRST_BLOCK ? played->after : played->before;
    found.holding = hold_blocks(played->teacher, &state);
    if (played->step == CMLL)
        found.set = found.drill = "cmll";
    else if (played->step == LSE)
        name_edges(puzzle, state, &found);
    else if (steps_done(played->teacher, &state) > FIRST_BLOCK)
        snprintf(found.pieces, sizeof found.pieces, "%s block",
                 sticker_colour_name(
                     puzzle, state.stickers[(played->step == FIRST_BLOCK ? L : R) + CENTRE]));
    return found;
}

static const char *shortest_first_block(const PlayedStep *played, Alg *way)
{
    static const NamedGoal anywhere = {.solved = "L DL FL BL DFL DBL", .free_moves = "x y"};
    const Teacher *teacher = played->teacher;
    const Puzzle *puzzle = teacher->puzzle;
    if (steps_done(teacher, &played->after) == FIRST_BLOCK)
        return NULL;
    State built = played->after, held;
    hold_blocks(teacher, &built);
    /* The search takes its colours from the centres. */
    int holding = -1;
    do {
        held = played->before;
        state_hold(puzzle, &held, ++holding);
    } while (held.stickers[L + CENTRE] != built.stickers[L + CENTRE] ||
             held.stickers[D + CENTRE] != built.stickers[D]);
    StepSearch search = {goal_named(puzzle, &anywhere), "U D R L F B M E S", 9};
    if (!add_shortest_way(puzzle, &search, holding, &held, way))
        return NULL;
    State end = played->before;
    alg_apply(puzzle, way, &end);
    rotate_first(puzzle, way, hold_blocks(teacher, &end));
    return "";
}

static const char *shortest_second_block(const PlayedStep *played, Alg *way)
{
    static const NamedGoal block = {.solved = "DR FR BR DFR DBR"};
    const Puzzle *puzzle = played->teacher->puzzle;
    State held = played->before;
    int holding = hold_blocks(played->teacher, &held);
    /* The search takes its colours from the centres, so they are made to match the first block. */
    held.stickers[D + CENTRE] = held.stickers[D];
    held.stickers[U + CENTRE] = played->teacher->last_face;
    held.stickers[F + CENTRE] = held.stickers[F + 3];
    held.stickers[B + CENTRE] = held.stickers[B + 5];
    StepSearch search = {goal_named(puzzle, &block), "R Rw M U", 15};
    return add_shortest_way(puzzle, &search, holding, &held, way) ? "in R, Rw, M and U" : NULL;
}

static const char *shortest_last_edges(const PlayedStep *played, Alg *way)
{
    const Puzzle *puzzle = played->teacher->puzzle;
    State held = played->before;
    int holding = hold_blocks(played->teacher, &held);
    StepSearch search = {goal_whole(puzzle), "M U", 20};
    return add_shortest_way(puzzle, &search, holding, &held, way) ? "in M and U" : NULL;
}

static const char *find_shortest(const PlayedStep *played, Alg *way)
{
    switch (played->step) {
    case FIRST_BLOCK:
        return shortest_first_block(played, way);
    case SECOND_BLOCK:
        return shortest_second_block(played, way);
    case LSE:
        return shortest_last_edges(played, way);
    default:
        return NULL;
    }
}

static const Step *const steps[SOLVED] = {STEP_NAMED("First block"), STEP_NAMED("Second block"),
                                          STEP_NAMED("CMLL"), STEP_NAMED("LSE")};

const Reading roux_reading = {
    .method = &(const Method){.name = "roux",
                              .title = "Roux, {white} bottom",
                              .steps = steps,
                              .step_count = COUNT_OF(steps),
                              .steps_done = steps_done},
    .rules_out = is_cfop,
    .allows_one_skip = true,
    .find_case = find_case,
    .find_shortest = find_shortest,
};
