/* The skewb. */
#include "puzzles/skewb/skewb.h"

#include "puzzles/skewb/numbering.h"
#include "search/general/goal.h"
#include "search/scramble.h"

static void twist_corner(const Puzzle *puzzle, State *state, PieceId slot)
{
    Occupant occupant;
    piece_in_slot(puzzle, state, slot, &occupant);
    occupant.twist = (uint8_t)((occupant.twist + 1) % 3);
    piece_put(puzzle, state, slot, occupant);
}

/* The twists of each tetrad depend on the order of the other, so a state is looked up in the table
 * of all positions. If twisting one corner of each tetrad cannot make it possible, pieces are
 * swapped. */
static FlawKind find_flaw(const Puzzle *puzzle, const State *state)
{
    PieceId left = puzzle->places[puzzle_place(puzzle, FACE_U, 0, 0)].piece;
    PieceId right = puzzle->places[puzzle_place(puzzle, FACE_U, 0, 1)].piece;
    State twisted = *state;
    for (int twists = 0; twists < 3 * 3; twists++) {
        if (full_table_reaches(puzzle, &twisted))
            return twists == 0 ? FLAW_NONE : FLAW_TWIST;
        twist_corner(puzzle, &twisted, left);
        if (twists % 3 == 2)
            twist_corner(puzzle, &twisted, right);
    }
    return FLAW_SWAP;
}

static const FullTable table = {skewb_numbering, skewb_tables};

static const NamedGoal goals[] = {
    {"face", "D", .groups = {"DFR DFL DBR DBL"}},
    {"layer", "D DFR DFL DBR DBL", .free_moves = "y"},
    {0},
};

const PuzzleType skewb = {
    .names = {"skewb"},
    .summary = "Turns at its corners; one trick.",
    .twizzle_name = "skewb",
    .geometry = skewb_geometry,
    .size = SKEWB_SIZE,
    .sticker_count = 30,
    .find_flaw = find_flaw,
    .notation = &skewb_notation,
    .solver = &(const Solver){.solve = full_table_solve, .full_table = &table, .goals = goals},
    .scrambles = &(const ScrambleRules){.random_state = full_table_random_state,
                                        .least_distance = 7,
                                        .length = 11},
    .methods = METHODS(&skewb_method),
    .wording = &skewb_wording,
    .controls = &skewb_controls,
    .appearance = &skewb_appearance,
};
