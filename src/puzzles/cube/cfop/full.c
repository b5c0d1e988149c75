/* Full CFOP: an algorithm for each pair, one for OLL and one for PLL. */
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/cube/cfop/steps.h"

const Exercise cfop_exercises[] = {
    {"Two layers at once",
     "A w (wide) turns two layers: Rw is the right side with the middle beside it, and Fw is the "
     "front with the layer behind it. Many lists write them as small letters: r and f.",
     "r r' f f'", NULL},
    {"The middle alone",
     "M turns the middle column down, the way that L goes. S turns the layer behind the front, the "
     "way that F goes.",
     "M M' S S'", NULL},
    {"The whole cube",
     "y turns the whole cube the way that U goes, and x the way that R goes. The letters that "
     "follow are for the new hold.",
     "y y' x x'", NULL},
    {0},
};

static const CaseStep orientation_step = {
    {.name = "{Yellow} face (OLL)",
     .lesson = "Make the whole top {yellow} with one of 57 algorithms.\n\nThe shape of the "
               "{yellow} on top gives the group, and the {yellow} on the sides gives the case. "
               "You know ten from the two looks. Add a group at a time, from the short ones: T, P "
               "and square. For any other, take two looks.",
     .aim = "The {piece} must show {yellow} all over the top.",
     .settles = up_to_last_face,
     BY_CASES},
    .set = "oll",
    .pieces_name = "top layer",
    .describe = describe_orientation,
};

static const CaseStep permutation_step = {
    {.name = "Last layer (PLL)",
     .lesson = "Finish the cube with one of 21 algorithms, and a last turn of the top. Learn these "
               "before OLL: they save more.\n\nLook round the sides of the top layer. Headlights "
               "are two corners of one colour with another between them. A block is an edge and "
               "one corner of the same colour. Where they are gives the case.",
     .aim = "The {piece} must match the sides below it.",
     .settles = every_place,
     BY_CASES},
    .set = "pll",
    .pieces_name = "top layer",
    .describe = describe_permutation,
};

static const Step *const steps[] = {&bottom_cross_step, &pairs_by_cases_step,
                                    &orientation_step.step, &permutation_step.step};

const Method full_cfop_method = {
    .name = CFOP,
    .title = "CFOP, {white} cross",
    .label = "Full CFOP",
    .summary = "Every case: 41 F2L, 57 OLL and 21 PLL.",
    .overview = "Full CFOP has four steps, and one algorithm for each case: 41 for a pair, 57 to "
                "orient the last layer and 21 to permute it.\n\nNobody learns them at once. Start "
                "from two-look CFOP, and add a few cases a week: PLL first, then the pairs that "
                "feel slow, then OLL. The Train tab drills them, and takes your own algorithms.",
    .drills = "pll",
    .exercises = cfop_exercises,
    .holding = CENTRES_DOWN_AND_UP,
    .steps = steps,
    .step_count = COUNT_OF(steps),
};
