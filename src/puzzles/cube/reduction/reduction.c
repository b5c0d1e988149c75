#include "puzzles/cube/reduction/reduction.h"

#include "base/memory.h"
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/cube.h"
#include "puzzles/cube/reduced.h"
#include "puzzles/cube/reduction/steps.h"

#define OVERVIEW                                                                                   \
    "Learn the 3x3 first: a big cube is solved by turning it into one. Gather the pieces of each " \
    "centre, then join the pieces of each edge. After that, turn only the outer layers, and it "   \
    "is a 3x3 with fat centres and edges. "

#define PIECES                                                                                     \
    "Corners are as on a 3x3. Each edge is now a row of pieces; those off its middle are called "  \
    "wings. Each centre is a block of pieces with one sticker.\n\nA slice is one inner layer. "    \
    "The flat slices lie level, between the top and the bottom.\n\n"

#define REDUCING_STEPS(sort)                                                                       \
    &centre_steps[sort][FIRST_CENTRE], &centre_steps[sort][OPPOSITE_CENTRE],                       \
        &centre_steps[sort][THIRD_CENTRE], &centre_steps[sort][FOURTH_CENTRE],                     \
        &centre_steps[sort][LAST_CENTRES], &pairing_steps[sort][MOST_EDGES],                       \
        &pairing_steps[sort][LAST_EDGES]

#define BIG_CUBE                                                                                   \
    .name = "beginner", .title = STEP_BY_STEP, .reduction = &reduction_to_3x3,                     \
    .marked_pieces = "UFR FU", .shows_centres_alone = true, .holding = CENTRES_DOWN_AND_UP

static const Reduction reduction_to_3x3 = {&cube_3x3, reduced_place, reduced_lift_move};

static const Step *const odd_steps[] = {
    REDUCING_STEPS(ODD_CUBE), &cross_step,     &first_corners_step, &middle_layer_step,
    &last_cross_step,         &last_face_step, &last_corners_step,  &last_edges_step,
};

static const Step *const even_steps[] = {
    REDUCING_STEPS(EVEN_CUBE), &cross_step,      &first_corners_step, &middle_layer_step,
    &flip_parity_step,         &last_cross_step, &last_face_step,     &last_corners_step,
    &swap_parity_step,         &last_edges_step,
};

const Method odd_cube_method = {
    BIG_CUBE,
    .overview = OVERVIEW
    "An edge may end up with its ends flipped. That is called a parity, and has its own sequence.",
    .pieces = PIECES "The very middle of each face is fixed, and gives that face its colour.",
    .steps = odd_steps,
    .step_count = COUNT_OF(odd_steps),
};

const Method even_cube_method = {
    BIG_CUBE,
    .overview = OVERVIEW "It may have one edge flipped, or two swapped. Each is called a parity, "
                         "and has its own sequence.",
    .pieces = PIECES "No piece is fixed, so it is up to you to put the centres in the right order.",
    .steps = even_steps,
    .step_count = COUNT_OF(even_steps),
};
