/* The methods of the two small cubes. */
#include "puzzles/cube/beginner/beginner.h"
#include "base/memory.h"

static const Step *const cube3_steps[] = {
    &cross_step,     &first_corners_step, &middle_layer_step, &last_cross_step,
    &last_face_step, &last_corners_step,  &last_edges_step,
};

const Method cube3_method = {
    .name = "beginner",
    .title = STEP_BY_STEP,
    .label = "Layer by layer",
    .summary = "For a first solve: 7 sequences.",
    .overview = "Anyone can solve a cube. You build it in three layers, like the floors of a "
                "house, in seven steps, with seven short sequences of moves. There is no need to "
                "learn them by heart: copy them from the page.",
    .pieces = "You move pieces, not stickers, and there are three kinds.\n\nA centre has one "
              "colour. Centres never change places, so each tells you the colour of its side.\n\n"
              "An edge has two colours, and a corner has three. Each belongs between the centres "
              "of its colours, like the two that are marked.",
    .marked_pieces = "UFR FU",
    .shows_centres_alone = true,
    .holding = CENTRES_DOWN_AND_UP,
    .steps = cube3_steps,
    .step_count = COUNT_OF(cube3_steps),
};

static const Step *const cube2_steps[] = {
    &small_first_layer_step,
    &last_face_step,
    &last_corners_step,
};

const Method cube2_method = {
    .name = "beginner",
    .title = STEP_BY_STEP,
    .label = "Layer by layer",
    .summary = "For a first solve: 3 sequences.",
    .overview = "Anyone can solve a 2x2. You build the bottom layer and then the top, in three "
                "steps, with three short sequences of moves that work on the 3x3 too. Do not learn "
                "them yet: copy them from the page.",
    .pieces = "You move pieces, not stickers. A 2x2 has eight, all of them corners with three "
              "colours, like the one that is marked.\n\nThere are no centres to say which side is "
              "which, so the first corner that you choose decides where the others belong.",
    .marked_pieces = "UFR",
    .shows_centres_alone = true,
    .holding = "Turn the whole cube so that a {white} corner is in the bottom layer, with {white} "
               "facing down. The others go in round it.",
    .steps = cube2_steps,
    .step_count = COUNT_OF(cube2_steps),
};
