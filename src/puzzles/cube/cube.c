/* The cubes, from the 2x2 to the 7x7. */
#include "puzzles/cube/cube.h"

#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/cfop/steps.h"
#include "puzzles/cube/ortega/ortega.h"
#include "puzzles/cube/reading/readings.h"
#include "puzzles/cube/reduction/reduction.h"
#include "puzzles/cube/sets/sets.h"
#include "puzzles/cube/solvers.h"
#include "search/random_state.h"
#include "search/scramble.h"

/* One more than a 3x3 ever needs, which is found several times as fast. */
enum { LONGEST_3X3_SCRAMBLE = 21 };

#define COLOUR_SCHEME "with white on top and green in front, red is right, orange left, blue behind"

/* What the cubes share, and what follows from a cube's size. */
#define CUBE(n)                                                                                    \
    .names = {#n "x" #n, #n, #n #n #n, #n "x" #n "x" #n}, .twizzle_name = #n "x" #n "x" #n,        \
    .appearance = &cube_appearance, .notation = &cube_notation, .wording = &cube_wording,          \
    .controls = (n) == 2 ? &cube_2x2_controls : &cube_controls, .colour_scheme = COLOUR_SCHEME,    \
    .geometry = cube_geometry, .size = (n), .sticker_count = CUBE_FACES * (n) * (n)

const PuzzleType cube_2x2 = {
    CUBE(2),
    .summary = "The place to start.",
    .methods = METHODS(&cube2_method, &ortega_method),
    .cases = &cases_2x2,
    .readings = READINGS(&ortega_reading, &cll_reading),
    .solver = &solver_2x2,
    .scrambles =
        &(const ScrambleRules){.random_state = random_state, .least_distance = 4, .length = 11},
};
const PuzzleType cube_3x3 = {
    CUBE(3),
    .summary = "The classic, in seven steps.",
    .methods = METHODS(&cube3_method, &two_look_method, &full_cfop_method),
    .cases = &cases_3x3,
    .readings = READINGS(&roux_reading, &cfop_reading),
    .solver = &solver_3x3,
    .scrambles = &(const ScrambleRules){.random_state = random_state,
                                        .least_distance = 2,
                                        .longest = LONGEST_3X3_SCRAMBLE},
};
const PuzzleType cube_4x4 = {
    CUBE(4),
    .summary = "No fixed centres; two parities.",
    .methods = METHODS(&even_cube_method),
    .solver = &solver_4x4,
    .scrambles = &(const ScrambleRules){.random_state = random_state, .least_distance = 2},
};
const PuzzleType cube_5x5 = {
    CUBE(5),
    .summary = "Centres, edges, then a 3x3.",
    .methods = METHODS(&odd_cube_method),
    .solver = &solver_big_cube,
    .scrambles = &(const ScrambleRules){.length = 60},
};
const PuzzleType cube_6x6 = {
    CUBE(6),
    .summary = "The 4x4's ideas, at length.",
    .methods = METHODS(&even_cube_method),
    .solver = &solver_big_cube,
    .scrambles = &(const ScrambleRules){.length = 80},
};
const PuzzleType cube_7x7 = {
    CUBE(7),
    .summary = "294 stickers: a whole evening.",
    .methods = METHODS(&odd_cube_method),
    .solver = &solver_big_cube,
    .scrambles = &(const ScrambleRules){.length = 100},
};
