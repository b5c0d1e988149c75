/* The five steps for the centres: their lessons, and which cases each one shows. */
#include "base/memory.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/bars.h"
#include "puzzles/cube/reduction/centre_on_top.h"
#include "puzzles/cube/reduction/centres.h"
#include "puzzles/cube/reduction/steps.h"
#include "teach/wording.h"

static void add_first_pages(const Teacher *teacher, Guide *guide)
{
    (void)teacher;
    add_bar_pages(guide);
}

static void add_opposite_pages(const Teacher *teacher, Guide *guide)
{
    (void)teacher;
    add_opposite_bar_pages(guide);
}

static void add_third_pages(const Teacher *teacher, Guide *guide)
{
    (void)teacher;
    add_piece_pages(guide, "x' z");
    add_stripes_page(guide);
}

static void add_colour_order(const Teacher *teacher, Guide *guide)
{
    const Puzzle *puzzle = teacher->puzzle;
    const Step *step = teacher->method->steps[FOURTH_CENTRE];
    const State *solved = &teacher->solved[teacher_holding_for(teacher, step, teacher->solved)];
    static const int sides[] = {FACE_F, FACE_R, FACE_B, FACE_L};
    Text text = {0};
    text_add(&text, "To find the colour, hold {white} on top and the third centre in front. Going "
                    "round to the right, the sides must be ");
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        text_printf(&text, "%s, ", colour_name_at(puzzle, solved, sides[i], 0, 0));
    text_printf(&text,
                "and %s again. So the right side takes the colour after the front's.\n\nNow tip "
                "the whole cube, to bring that side to the top.",
                colour_name_at(puzzle, solved, FACE_F, 0, 0));
    guide_add_example(guide, &(Example){.title = "The order of the colours",
                                        .text = text_string(&text),
                                        .moves = "z'",
                                        .rest = "z",
                                        .marks = {.piece = centre_of_face(puzzle, FACE_R)}});
    text_free(&text);
}

static void add_fourth_pages(const Teacher *teacher, Guide *guide)
{
    if (!teacher->puzzle->has_anchors)
        add_colour_order(teacher, guide);
    add_lift_pages(guide, NULL, "y2 z");
}

static void add_last_pages(const Teacher *teacher, Guide *guide)
{
    (void)teacher;
    add_lift_pages(guide, "What comes down is what the front lacks.", "z y2");
}

/* The order in which the guide's pictures build the centres. */
static bool settled_by(const Puzzle *puzzle, PlaceId place, int step)
{
    static const int steps[] = {
        [FACE_U] = FIRST_CENTRE,  [FACE_D] = OPPOSITE_CENTRE, [FACE_F] = THIRD_CENTRE,
        [FACE_R] = FOURTH_CENTRE, [FACE_L] = LAST_CENTRES,    [FACE_B] = LAST_CENTRES};
    return is_centre_place(puzzle, place) && steps[puzzle->places[place].face] <= step;
}

#define DEFINE_TESTS(word, step)                                                                   \
    static bool word##_settles(const Puzzle *puzzle, PlaceId place)                                \
    {                                                                                              \
        return settled_by(puzzle, place, step);                                                    \
    }                                                                                              \
    static bool word##_is_done(const Teacher *teacher, const State *state)                         \
    {                                                                                              \
        return centre_steps_done(teacher, state) > (step);                                         \
    }

DEFINE_TESTS(first, FIRST_CENTRE)
DEFINE_TESTS(opposite, OPPOSITE_CENTRE)
DEFINE_TESTS(third, THIRD_CENTRE)
DEFINE_TESTS(fourth, FOURTH_CENTRE)
DEFINE_TESTS(last, LAST_CENTRES)

/* `top` says what to hold on top, which differs between odd and even cubes. Hints quote it. */
#define CENTRE_STEP(word, title, plan, hold, top, rest)                                            \
    .name = (title), .lesson = top "\n\n" rest, .first_on_top = true, .lesson_hold = (hold),       \
    .settles = word##_settles, .is_done = word##_is_done, .plan_next = (plan),                     \
    .add_examples = add_##word##_pages

#define FIRST(top, order)                                                                          \
    CENTRE_STEP(first, "First centre", plan_bar, "", top,                                          \
                "Make its centre all {white}, a bar at a time. A bar is a straight line of "       \
                "{white} pieces, right across a centre, and a gap is a place that still has a "    \
                "wrong colour. " order " Edges and corners do not matter yet.")

#define OPPOSITE(more)                                                                             \
    CENTRE_STEP(                                                                                   \
        opposite, "Opposite centre", plan_bar, "x2", "Hold the finished centre on the bottom.",    \
        "Opposite {white} comes {yellow}, so that centre goes on top. Build it from {yellow} "     \
        "bars, with the same cases as the first. " more                                            \
        "Every sequence mends the bottom by its last move, so never stop halfway."),               \
        REUSES("Off the front", "Off the top")

#define THIRD(top, order)                                                                          \
    CENTRE_STEP(third, "Third centre", plan_centre, "z' x", top,                                   \
                "The finished centres are now on two sides, so the flat slices are no longer "     \
                "free. Instead of making bars, fill the top's gaps one at a time, with pieces of " \
                "its colour from the other centres." order)

#define AS_BEFORE "Fill the top's gaps with the same cases as the third centre."

#define FOURTH(top)                                                                                \
    CENTRE_STEP(fourth, "Fourth centre", plan_centre, "z'",                                        \
                "Next on top comes a side that touches all three finished centres. " top,          \
                AS_BEFORE " The pieces are on the bottom and on the one unfinished side."),        \
        REUSES("Bottom lift", "Bottom swap")

#define LAST(top, more)                                                                            \
    CENTRE_STEP(last, "Last two centres", plan_centre, "y2 z'",                                    \
                "Hold the two unfinished centres on top and in front. " top,                       \
                AS_BEFORE " Think only of the top: when it is whole, so is the front." more)

#define MIDDLE_TELLS "The top takes the colour of its middle piece."

const Step centre_steps[CUBE_SORTS][CENTRE_STEPS] = {
    [EVEN_CUBE] =
        {
            {FIRST("As soon as a centre has a full line of {white}, hold it on top. Until then, "
                   "any hold will do.",
                   "Build each bar upright on the front.")},
            {OPPOSITE("This time, lift the first bar too. ")},
            {THIRD("Hold on top the unfinished side with the most of one colour among its four "
                   "middle pieces. That is its colour.",
                   "")},
            {FOURTH("The order of the colours says which centre belongs there.")},
            {LAST("The top takes the opposite colour to the bottom.",
                  " The opposite colours are green and blue, red and orange, white and yellow.")},
        },
    [ODD_CUBE] =
        {
            {FIRST(
                "Hold on top the side whose fixed middle piece is {white}.",
                "The first bar runs through the middle piece. Build each of the others upright on "
                "the front, and lift it.")},
            {OPPOSITE("")},
            {THIRD("Hold any unfinished side on top. " MIDDLE_TELLS,
                   " Fill the gaps on its diagonals first, and then those between them.")},
            {FOURTH(MIDDLE_TELLS)},
            {LAST(MIDDLE_TELLS, "")},
        },
};
