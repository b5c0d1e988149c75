/* The face-turning octahedron. */
#include "puzzles/fto/fto.h"

#include "puzzles/fto/tables.h"
#include "puzzles/fto/three_phase.h"
#include "search/general/shorten.h"
#include "search/scramble.h"

static bool is_in_other_tetrad(const Puzzle *puzzle, const State *state, int place)
{
    return state->stickers[place] / TETRAD != puzzle->places[place].face / TETRAD;
}

/* A quarter turn of the whole puzzle swaps the tetrads, so most of the stickers say how it is held.
 */
static FlawKind find_flaw(const Puzzle *puzzle, const State *state)
{
    int strays = 0;
    for (int place = 0; place < FTO_STICKERS; place++)
        strays += is_in_other_tetrad(puzzle, state, place);
    State held = *state;
    if (2 * strays > FTO_STICKERS)
        state_turn(puzzle, &held, move_rotation(puzzle, FTO_AXIS_T, 1));
    for (int place = 0; place < FTO_STICKERS; place++) {
        PieceKind kind = puzzle_piece_at(puzzle, place)->kind;
        if (is_in_other_tetrad(puzzle, &held, place))
            return kind == PIECE_EDGE ? FLAW_FLIP : kind == PIECE_CORNER ? FLAW_TWIST : FLAW_SWAP;
    }
    Layout layout = layout_of_state(puzzle, &fto_tables.rules, &held);
    return layout_flaw(&fto_tables.rules, &layout);
}

static void mix_corners(const LayoutRules *rules, Random *random, uint8_t homes[SET_SIZE])
{
    uint8_t order[FTO_CORNERS] = {0, 1, 2, 3, 4, 5};
    random_shuffle(random, order, FTO_CORNERS);
    for (int slot = 0; slot < FTO_CORNERS; slot++) {
        uint32_t flip = random_below(random, 2);
        for (uint32_t side = 0; side < 2; side++)
            homes[rules->corner_stickers[slot][side]] =
                rules->corner_stickers[order[slot]][side ^ flip];
    }
}

/* One assembly in eight can be reached by turning. */
static State draw_state(const Puzzle *puzzle, Random *random)
{
    const LayoutRules *rules = &fto_tables.rules;
    Layout layout = rules->solved;
    do {
        for (int set = 0; set < SET_CORNERS; set++)
            random_shuffle(random, layout.homes[set], SET_SIZE);
        mix_corners(rules, random, layout.homes[SET_CORNERS]);
    } while (layout_flaw(rules, &layout) != FLAW_NONE);
    return layout_state(puzzle, rules, &layout);
}

static SearchStatus solve(const Puzzle *puzzle, const State *state, const SolveRequest *request,
                          Alg *solution)
{
    /* The three phases solve a scrambled puzzle in 20 moves at the very best. A limit below that is
     * left to the general search, and a solution below it is worth a second look. */
    enum { GLANCE = 8, DEEPEST = 12, SHORTEST_USUAL = 20 };
    if (state_is_solved(puzzle, state))
        return SEARCH_FOUND;
    if (request->max_moves == 0)
        return SEARCH_IMPOSSIBLE;
    fto_three_phase(puzzle, state,
                    request->max_moves < SHORTEST_USUAL ? ANY_LENGTH : request->max_moves,
                    request->control, solution);
    return shorten_solution(puzzle, state, request, solution->count < SHORTEST_USUAL ? GLANCE : 0,
                            DEEPEST, solution);
}

const PuzzleType fto = {
    .names = {"fto"},
    .summary = "Eight triangular faces; no guide.",
    .twizzle_name = "fto",
    .geometry = fto_geometry,
    .size = FTO_SIZE,
    .sticker_count = FTO_STICKERS,
    .find_flaw = find_flaw,
    .notation = &fto_notation,
    .solver = &(const Solver){.solve = solve},
    /* Of 3 * 10^22 positions, the 16 that one move solves are too few to be worth a search. */
    .scrambles = &(const ScrambleRules){.random_state = draw_state, .least_distance = 1},
    .wording = &fto_wording,
    .controls = &fto_controls,
    .appearance = &fto_appearance,
};
