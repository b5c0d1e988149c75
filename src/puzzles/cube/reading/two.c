/* The 2x2's methods. Ortega makes a face, orients the opposite one (OLL), and permutes both layers
 * (PBL). CLL makes a layer, and solves the other with one algorithm. */
#include "base/memory.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reading/readings.h"
#include "puzzles/cube/reading/shortest.h"
#include "puzzles/cube/reading/view.h"
#include "search/holding.h"

enum { FACE, OLL, PBL, ORTEGA_STEPS };
enum { LAYER, CLL, CLL_STEPS };
enum { LONGEST_LAYER = 8 };

/* Each face's first place. Its others follow row by row. */
enum { U = 4 * FACE_U, F = 4 * FACE_F, D = 4 * FACE_D, B = 4 * FACE_B };

static bool has_face(const HeldView *view, int bottom)
{
    return view_sticker(view, D) == bottom && ONE_COLOUR(view, D, D + 1, D + 2, D + 3);
}

static int ortega_steps_in_view(const HeldView *view, int bottom)
{
    if (!has_face(view, bottom))
        return FACE;
    if (!ONE_COLOUR(view, U, U + 1, U + 2, U + 3))
        return OLL;
    return state_is_solved(view->puzzle, view->state) ? ORTEGA_STEPS : PBL;
}

static int cll_steps_in_view(const HeldView *view, int bottom)
{
    if (!has_face(view, bottom) || !ONE_COLOUR(view, F + 2, F + 3) ||
        !ONE_COLOUR(view, B + 2, B + 3))
        return LAYER;
    return state_is_solved(view->puzzle, view->state) ? CLL_STEPS : CLL;
}

static int ortega_steps_done(const Teacher *teacher, const State *state)
{
    return most_steps_in_view(teacher, state, ortega_steps_in_view, NULL);
}

static int cll_steps_done(const Teacher *teacher, const State *state)
{
    return most_steps_in_view(teacher, state, cll_steps_in_view, NULL);
}

static int has_layer_opposite_face(const HeldView *view, int bottom)
{
    return has_face(view, bottom) && ONE_COLOUR(view, U, U + 1, U + 2, U + 3) &&
           ONE_COLOUR(view, F, F + 1) && ONE_COLOUR(view, B, B + 1);
}

/* With a layer whole before the last is oriented, it is CLL or layer by layer. */
static bool layer_came_first(const Teacher *teacher, const State *state, int done)
{
    if (done == FACE)
        return cll_steps_done(teacher, state) > LAYER ||
               most_steps_in_view(teacher, state, has_layer_opposite_face, NULL);
    return done == OLL && cll_steps_done(teacher, state) > LAYER &&
           ortega_steps_done(teacher, state) < PBL;
}

static int holding_of_face(const Teacher *teacher, const State *state)
{
    int holding;
    most_steps_in_view(teacher, state, ortega_steps_in_view, &holding);
    return holding;
}

static StepCase find_ortega_case(const PlayedStep *played)
{
    static const StepCase cases[] = {
        {.stage = "Face"},
        {.stage = "OLL", .drill = "ortega-oll", .set = "ortega-oll"},
        {.stage = "PBL", .drill = "pbl", .set = "pbl", .name = "skip"}};
    StepCase found = cases[played->step];
    found.holding = holding_of_face(played->teacher, &played->before);
    return found;
}

static StepCase find_cll_case(const PlayedStep *played)
{
    static const StepCase cases[] = {
        {.stage = "Layer"}, {.stage = "CLL", .drill = "cll", .set = "cll", .name = "skip"}};
    StepCase found = cases[played->step];
    found.holding = holding_of_face(played->teacher, &played->before);
    return found;
}

static const char *find_shortest(const PlayedStep *played, const NamedGoal *first_goal, Alg *way)
{
    const Teacher *teacher = played->teacher;
    const Puzzle *puzzle = teacher->puzzle;
    if (played->step > 0)
        return add_last_turn(puzzle, &played->before, way);
    /* The search builds the colour that a solved cube has at the bottom. */
    int colouring = 0;
    while (puzzle->holdings[colouring].face_landing[teacher->first_face] != FACE_D)
        colouring++;
    State state = recolour_for_holding(puzzle, &played->before, colouring);
    StepSearch search = {goal_named(puzzle, first_goal), "R U F", LONGEST_LAYER};
    if (!add_shortest_way(puzzle, &search, 0, &state, way))
        return NULL;
    state = played->before;
    alg_apply(puzzle, way, &state);
    rotate_first(puzzle, way, holding_of_face(teacher, &state));
    return "";
}

#define BOTTOM_CORNERS "DFR DFL DBR DBL"

static const char *find_ortega_shortest(const PlayedStep *played, Alg *way)
{
    static const NamedGoal face = {.groups = {BOTTOM_CORNERS}, .free_moves = "x y"};
    return find_shortest(played, &face, way);
}

static const char *find_cll_shortest(const PlayedStep *played, Alg *way)
{
    static const NamedGoal layer = {.solved = BOTTOM_CORNERS, .free_moves = "x y"};
    return find_shortest(played, &layer, way);
}

static const Step *const ortega_steps[] = {STEP_NAMED("Face"), STEP_NAMED("OLL"),
                                           STEP_NAMED("PBL")};
static const Step *const cll_steps[] = {STEP_NAMED("Layer"), STEP_NAMED("CLL")};

const Reading ortega_reading = {
    .method = &(const Method){.name = "ortega",
                              .title = "Ortega, {white} first",
                              .steps = ortega_steps,
                              .step_count = COUNT_OF(ortega_steps),
                              .steps_done = ortega_steps_done},
    .rules_out = layer_came_first,
    .allows_one_skip = true,
    .starts_by_chance = true,
    .find_case = find_ortega_case,
    .find_shortest = find_ortega_shortest,
};

const Reading cll_reading = {
    .method = &(const Method){.name = "cll",
                              .title = "CLL, {white} first",
                              .steps = cll_steps,
                              .step_count = COUNT_OF(cll_steps),
                              .steps_done = cll_steps_done},
    .allows_one_skip = true,
    .starts_by_chance = true,
    .takes_one_look = true,
    .find_case = find_cll_case,
    .find_shortest = find_cll_shortest,
};
