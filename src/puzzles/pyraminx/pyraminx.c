/* The pyraminx. */
#include "puzzles/pyraminx/pyraminx.h"

#include "puzzles/pyraminx/numbering.h"
#include "search/random_state.h"
#include "search/scramble.h"

static const FullTable table = {pyraminx_numbering, pyraminx_tables};

const PuzzleType pyraminx = {
    .names = {"pyraminx", "pyramid", "pyra", "pyram"},
    .summary = "Turns in thirds; soon learnt.",
    .geometry = pyramid_geometry,
    .size = 3,
    .sticker_count = 36,
    .twizzle_name = "pyraminx",
    .appearance = &pyraminx_appearance,
    .colour_scheme = "with yellow below and green in front, red is left and blue is right",
    .notation = &pyraminx_notation,
    .methods = METHODS(&pyraminx_method),
    .wording = &pyraminx_wording,
    .controls = &pyraminx_controls,
    .solver = &(const Solver){.solve = full_table_solve, .full_table = &table},
    .scrambles =
        &(const ScrambleRules){.random_state = random_state, .least_distance = 6, .length = 11},
};
