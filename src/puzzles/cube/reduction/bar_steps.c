/* The steps for the first four centres, with their lessons and examples. */
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/trade.h"

/* In the examples the bar that is stored goes up in the 2R slice. */
#define STORE "2R U2 2R'"

/* The example's `rest` must end with the rotation that takes the cube from the way this stage holds
 * it to having the first colour on top. */
static void add_bar_example(Guide *guide, Example example, const char *moves, CentreLine line,
                            int piece)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    PlaceSet goal = {0};
    for (int i = 1; i <= bar_length(puzzle); i++)
        if (piece == 0 || piece == i)
            place_set_add(&goal, line_place(puzzle, line, i));
    Alg alg = alg_of(puzzle, moves);
    example.sequence = alg.count > 1 ? TRADE_NAME : NULL;
    example.marks = marks_leading_to(puzzle, &goal, &alg);
    example_add(guide, example, &alg);
}

static void add_first_examples(const Teacher *teacher, Guide *guide)
{
    int last = bar_length(teacher->puzzle);
    add_bar_example(
        guide,
        (Example){.title = "Join a piece to a bar",
                  .text = "The bar on the front lacks one piece, which is on the right face. "
                          "The piece and its gap are level, so one slice joins them.",
                  .rest = "2R"},
        "2U", (CentreLine){FACE_F, false, last, 0}, 1);
    add_bar_example(
        guide,
        (Example){.title = "Store a bar",
                  .text = "The bar is whole, and stands right under the free line of the top. "
                          "No other centre is finished, so just slice it up."},
        "2R", (CentreLine){FACE_U, false, last, 0}, 0);
}

static void add_opposite_examples(const Teacher *teacher, Guide *guide)
{
    int last = bar_length(teacher->puzzle);
    add_bar_example(
        guide,
        (Example){.title = "Store a bar safely",
                  .text = "Stand the bar under a finished line of the top, with the free line on "
                          "the other side. Slice it up, give the top a "
                          "half turn, and slice back: the centre on the bottom is whole again.",
                  .rest = "x2"},
        STORE, (CentreLine){FACE_U, false, 1, 0}, 0);
    add_bar_example(guide,
                    (Example){.title = "Free a stray piece",
                              .text = "The piece is on the bar's own face, where no slice can join "
                                      "it. Slice it to the right "
                                      "face, turn it out of the slice, and slice back. Now it can "
                                      "be joined like any other.",
                              .rest = "F' R2 2U " STORE " x2"},
                    "2U' R' 2U", (CentreLine){FACE_R, false, 1, 0}, last);
}

static void add_third_examples(const Teacher *teacher, Guide *guide)
{
    int last = bar_length(teacher->puzzle);
    add_bar_example(
        guide,
        (Example){
            .title = "Join a piece and slice back",
            .text = "Lay the bar flat, and line the piece on the bottom up with its gap. Slice it "
                    "in, turn the bar out of the slice, and slice back to mend the top.",
            .rest = "F2 " STORE " x' z"},
        "2R F 2R'", (CentreLine){FACE_F, false, 1, 0}, last);
}

static void add_fourth_examples(const Teacher *teacher, Guide *guide)
{
    (void)teacher;
    add_bar_example(guide,
                    (Example){.title = "Store a bar beside three centres",
                              .text = "The slice breaks the centre at the back on its way up, and "
                                      "mends it on its way down.",
                              .rest = "y2 z"},
                    STORE, (CentreLine){FACE_U, false, 1, 0}, 0);
}

/* The order in which the guide's pictures build the centres. */
static bool settled_by(const Puzzle *puzzle, PlaceId place, CentreStage stage)
{
    static const CentreStage stages[] = {
        [FACE_U] = STAGE_FIRST,  [FACE_D] = STAGE_OPPOSITE, [FACE_F] = STAGE_THIRD,
        [FACE_R] = STAGE_FOURTH, [FACE_L] = STAGE_LAST_TWO, [FACE_B] = STAGE_LAST_TWO};
    return is_centre_place(puzzle, place) && stages[puzzle->places[place].face] <= stage;
}

#define BAR_STEP(word, stage, hold, title, text)                                                   \
    static bool word##_settles(const Puzzle *puzzle, PlaceId place)                                \
    {                                                                                              \
        return settled_by(puzzle, place, stage);                                                   \
    }                                                                                              \
    static bool word##_is_done(const Teacher *teacher, const State *state)                         \
    {                                                                                              \
        return centres_stage(teacher, state) > (stage);                                            \
    }                                                                                              \
    const Step word##_centre_step = {.name = (title),                                              \
                                     .lesson = (text),                                             \
                                     .first_on_top = true,                                         \
                                     .lesson_hold = (hold),                                        \
                                     .settles = word##_settles,                                    \
                                     .is_done = word##_is_done,                                    \
                                     .plan_next = plan_bars,                                       \
                                     .add_examples = add_##word##_examples}

BAR_STEP(
    first, STAGE_FIRST, NULL, "First centre",
    "Gather the {white} centre pieces on top, a bar at a time. A bar is one row or column of the "
    "centre.\n\nTo join a piece to a bar, turn faces until it and its gap lie on one slice, and "
    "slice it in. Join the first bar on top, through the middle piece if there is one. Join each "
    "other bar on the front, and slice it up into a free line: one that the top still lacks.");

BAR_STEP(opposite, STAGE_OPPOSITE, "x2", "Opposite centre",
         "Hold {white} on the bottom, and build {yellow} on top in the same way.\n\nA flat slice, "
         "such as 2U, misses {white}, so join bars with those. An upright one, such as 2R, breaks "
         "it. So after an upright slice, turn the new piece or bar out of it, and slice back.");

BAR_STEP(third, STAGE_THIRD, "z' x", "Third centre",
         "Hold the two finished centres left and right, and build any other colour on top.\n\nNow "
         "the slices that miss them are upright ones, such as 2R and 2L. Join each bar lying flat "
         "on the front, with pieces from the bottom and the back. Then stand it up and store it.");

BAR_STEP(fourth, STAGE_FOURTH, "z' y2", "Fourth centre",
         "Roll the third centre to the back, and build its neighbour on top, slicing back every "
         "time.\n\nIf no middle piece gives its colour, ask a corner. Bring one with the left and "
         "back centres' colours to the top back left. Of the two such corners, only one can match "
         "both centres there: build its top colour.");
