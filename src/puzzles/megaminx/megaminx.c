/* The megaminx. */
#include "puzzles/megaminx/megaminx.h"

#include "notation/rewrite.h"
#include "search/general/shorten.h"
#include "search/holding.h"
#include "search/scramble.h"
#include "teach/teacher.h"

/* As competitions have it: seven lines, each of five pairs of R and D moves and then a turn of the
 * top that goes the way of the last D. */
static void add_scramble(const Puzzle *puzzle, Random *random, Alg *scramble)
{
    enum { LINES = 7, MOVES_A_LINE = 10 };
    const Move turns[] = {megaminx_turn_all_but(puzzle, MINX_L, 2),
                          megaminx_turn_all_but(puzzle, MINX_U, 2),
                          move_of_face(puzzle, MINX_U, 0, 0, 1)};
    for (int line = 0; line < LINES; line++) {
        bool back = false;
        for (int i = 0; i < MOVES_A_LINE; i++) {
            back = random_below(random, 2);
            alg_add(scramble, back ? move_inverse(turns[i % 2]) : turns[i % 2]);
        }
        alg_add(scramble, back ? move_inverse(turns[2]) : turns[2]);
    }
}

static int edges_at_home(const Puzzle *puzzle, const State *state)
{
    State upright = recolour_for_holding(puzzle, state, state_holding(puzzle, state));
    int count = 0;
    for (PieceId slot = 0; slot < puzzle->piece_count; slot++) {
        Occupant occupant;
        count += puzzle->pieces[slot].kind == PIECE_EDGE &&
                 piece_in_slot(puzzle, &upright, slot, &occupant) && occupant.home == slot &&
                 occupant.twist == 0;
    }
    return count;
}

static SearchStatus solve(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                          Alg *solution)
{
    /* Six moves can hardly disturb 26 of the 30 edges, and a scramble leaves one at home or none.
     */
    enum { GLANCE = 6, DEEPEST = 10, FEWEST_HOME_WHEN_NEAR = 5 };
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Plan plan = {0};
    teacher_plan(teacher, state, &plan);
    add_without_rotations(puzzle, solution, &plan.moves);
    alg_simplify(puzzle, solution);
    plan_free(&plan);
    teacher_free(teacher);
    bool looks_near = edges_at_home(puzzle, state) >= FEWEST_HOME_WHEN_NEAR;
    return shorten_solution(puzzle, state, request, looks_near ? GLANCE : 0, DEEPEST, solution);
}

const PuzzleType megaminx = {
    .names = {"megaminx", "mega", "minx"},
    .summary = "Twelve faces; long, but no harder.",
    .twizzle_name = "megaminx",
    .geometry = megaminx_geometry,
    .size = 3,
    .sticker_count = 132,
    .colour_scheme = "clockwise round white come green, purple, yellow, blue and red, and opposite "
                     "those six are grey, lime, pink, cream, sky and orange",
    .notation = &megaminx_notation,
    .solver = &(const Solver){.solve = solve},
    .scrambles = &(const ScrambleRules){.random_moves = add_scramble, .length = 77},
    .methods = METHODS(&megaminx_method),
    .wording = &megaminx_wording,
    .controls = &megaminx_controls,
    .appearance = &megaminx_appearance,
};
