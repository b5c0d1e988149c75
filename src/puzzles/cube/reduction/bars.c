/* Bars go in from the middle outward, as a wide turn disturbs those beyond it. Each planned piece
 * adds to the top, or else to the best bar that the sides have, so planning again cannot loop. */
#include "puzzles/cube/reduction/bars.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/centre_on_top.h"

#define BAR_LIFT "Rw U2 Rw'"

static const BigCase middle_bar = {
    .title = "The first bar",
    .holding = "Find a piece of the top's colour in a side's middle row or column. Keeping the "
               "same top, hold it in front.",
    .turning =
        "Turn the top until its middle row holds the bar so far, with a gap on the right. Turn the "
        "front until the piece is straight to the right of its middle piece.",
    .then = "The piece goes up into the gap, and the top turns to keep it. Repeat until the bar is "
            "whole.",
    CENTRE_LIFT,
};

static const BigCase start_bar = {
    .title = "Start a bar",
    .holding = "Keeping the same top, hold in front the side that has the most of a bar. One "
               "piece is a start.",
    .turning = "Turn the front until that much of the bar stands upright, in the right half.",
    .then = "Keep it there until it is whole: until it has no gaps.",
    .turn_varies = true,
};

static const BigCase fill_bar = {
    .title = "Fill the bar",
    .when = "Find a piece of the bar's colour on the right, left or back.",
    .turning = "Turn the piece's side until, as you face it, the "
               "piece is just where a gap is on the front.",
    .then = "Turn the piece's flat slice until the piece is in the bar.",
    .turn_varies = true,
};

static const BigCase lift_bar = {
    .title = "Lift the bar",
    .turning = "The bar on the front is whole. Turn the top until any bars there run from front to "
               "back, with room for this one on the left. Loose pieces may be there.",
    .then = "The bar goes up, the top takes it over to the left, and the rest comes back down.",
    .name = "Bar lift",
    .moves = BAR_LIFT,
};

#define STUCK "No piece on the right, left or back fits a gap, but one "
#define TO_THE_BACK                                                                                \
    "This sends the piece to the back, where it is like any other. No bar is harmed."

#define OFF_THE_FRONT                                                                              \
    "F lays the bar down. Turn the flat slice that the piece is then in to the right, and F' "     \
    "stands the bar up again."

static const BigCase off_front = {
    .title = "A piece on the front",
    .when = STUCK "on the front would.",
    .then = OFF_THE_FRONT,
    .name = "Off the front",
};

static const BigCase off_top = {
    .title = "A loose piece on top",
    .when = STUCK "on top would, and it is in no bar.",
    .turning = "Turn the top until any bars there run from front to back, and the loose piece is "
               "in the right half.",
    .then = TO_THE_BACK,
    .name = "Off the top",
    .moves = "Rw B2 Rw'",
};

static const BigCase off_bottom = {
    .title = "A piece on the bottom",
    .when = "No piece round the sides fits a gap, but one on the bottom would.",
    .turning = "Turn the bottom until the piece is in the right half.",
    .then = TO_THE_BACK,
    .name = "Off the bottom",
    .moves = "Rw' B2 Rw",
};

/* By how many steps a flat slice turns to bring each to the front. */
static const int sides[CUBE_STEPS] = {FACE_F, FACE_R, FACE_B, FACE_L};

typedef enum { COLUMN, ROW } Direction;

static int count_in_line(const Puzzle *puzzle, const State *state, int face, Direction direction,
                         int line, int colour)
{
    int count = 0;
    for (int i = 1; i < puzzle->layer_count - 1; i++)
        count += direction == ROW ? has_colour(puzzle, state, face, line, i, colour)
                                  : has_colour(puzzle, state, face, i, line, colour);
    return count;
}

static bool is_bar(const Puzzle *puzzle, const State *state, int face, Direction direction,
                   int line, int colour)
{
    return count_in_line(puzzle, state, face, direction, line, colour) == puzzle->layer_count - 2;
}

/* How many pieces the bar through a fixed middle piece needs. */
static int middle_bar_pieces(const Puzzle *puzzle)
{
    return puzzle->has_anchors ? 2 * innermost_layer(puzzle) : 0;
}

/* Counts the pieces of any middle bar and then the other bars, in pairs from the middle outward,
 * as far as the first pair that is not complete. */
static int progress_along(const Puzzle *puzzle, const State *state, int face, Direction direction,
                          int colour)
{
    int middle = puzzle->layer_count / 2, count = 0;
    for (int layer = innermost_layer(puzzle); puzzle->has_anchors && layer > 0; layer--) {
        const int ends[] = {layer, mirrored(puzzle, layer)};
        int pair = 0;
        for (size_t i = 0; i < COUNT_OF(ends); i++)
            pair += direction == ROW ? has_colour(puzzle, state, face, middle, ends[i], colour)
                                     : has_colour(puzzle, state, face, ends[i], middle, colour);
        count += pair;
        if (pair < 2)
            return count;
    }
    for (int layer = innermost_layer(puzzle); layer > 0; layer--) {
        int pair = is_bar(puzzle, state, face, direction, layer, colour) +
                   is_bar(puzzle, state, face, direction, mirrored(puzzle, layer), colour);
        count += pair;
        if (pair < 2)
            break;
    }
    return count;
}

static int bar_progress(const Puzzle *puzzle, const State *state, int face, int colour)
{
    return max_int(progress_along(puzzle, state, face, COLUMN, colour),
                   progress_along(puzzle, state, face, ROW, colour));
}

/* The bar that is being built. */
typedef struct {
    int colour;
    int progress;   /* Of the top. */
    bool is_middle; /* It is built on top, through the fixed piece. */
    int layer;      /* From 1 beside an outer layer: the bar's, or the middle bar's next piece's. */
    int begun;      /* The most of it that any side has. */
} Bar;

static Bar next_bar(const Puzzle *puzzle, const State *state, const NextCentre *centre)
{
    Bar bar = {centre->colour, centre->progress,
               .is_middle = centre->progress < middle_bar_pieces(puzzle)};
    bar.layer = innermost_layer(puzzle) - bar.progress / 2 % innermost_layer(puzzle);
    const int lines[] = {bar.layer, mirrored(puzzle, bar.layer)};
    for (size_t side = 0; side < COUNT_OF(sides); side++)
        for (size_t line = 0; line < COUNT_OF(lines); line++)
            for (Direction way = COLUMN; way <= ROW; way++)
                bar.begun = max_int(bar.begun, count_in_line(puzzle, state, sides[side], way,
                                                             lines[line], bar.colour));
    return bar;
}

static bool top_runs(const Puzzle *puzzle, const State *state, const Bar *bar, Direction direction)
{
    return progress_along(puzzle, state, FACE_U, direction, bar->colour) == bar->progress;
}

/* Whether the piece there has the bar's colour, and is of a kind that the bar has a gap for. */
static bool fits_a_gap(const Puzzle *puzzle, const State *state, const Bar *bar, PlaceId place)
{
    for (int row = 1; state->stickers[place] == bar->colour && row < puzzle->layer_count - 1;
         row++) {
        PlaceId gap = puzzle_place(puzzle, FACE_F, row, mirrored(puzzle, bar->layer));
        bool is_gap =
            bar->is_middle ? row == puzzle->layer_count / 2 : state->stickers[gap] != bar->colour;
        if (is_gap && puzzle->places[gap].orbit == puzzle->places[place].orbit)
            return true;
    }
    return false;
}

static CaseUse middle_use(const Puzzle *puzzle, int layer)
{
    int row = puzzle->layer_count / 2, column = mirrored(puzzle, layer);
    CaseUse use = {&middle_bar, .moves = moves_at_depth(puzzle, middle_bar.moves, layer)};
    place_set_add(&use.marks.piece, puzzle_place(puzzle, FACE_F, row, column));
    place_set_add(&use.marks.goal, puzzle_place(puzzle, FACE_U, row, column));
    return use;
}

static bool extends_middle(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    const Bar *bar = aim;
    int row = puzzle->layer_count / 2, column = mirrored(puzzle, bar->layer);
    if (!has_colour(puzzle, state, FACE_F, row, column, bar->colour) ||
        has_colour(puzzle, state, FACE_U, row, column, bar->colour) ||
        !top_runs(puzzle, state, bar, ROW))
        return false;
    *use = middle_use(puzzle, bar->layer);
    return true;
}

/* The places of the bar on the front. */
static PlaceSet bar_places(const Puzzle *puzzle, int layer)
{
    PlaceSet places = {0};
    for (int row = 1; row < puzzle->layer_count - 1; row++)
        place_set_add(&places, puzzle_place(puzzle, FACE_F, row, mirrored(puzzle, layer)));
    return places;
}

static CaseUse start_use(const Puzzle *puzzle, int layer)
{
    return (CaseUse){&start_bar, .marks.goal = bar_places(puzzle, layer)};
}

static bool stands_upright(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    const Bar *bar = aim;
    int column = mirrored(puzzle, bar->layer);
    if (count_in_line(puzzle, state, FACE_F, COLUMN, column, bar->colour) < bar->begun)
        return false;
    *use = start_use(puzzle, bar->layer);
    for (int row = 1; row < puzzle->layer_count - 1; row++)
        if (has_colour(puzzle, state, FACE_F, row, column, bar->colour))
            place_set_add(&use->marks.piece, puzzle_place(puzzle, FACE_F, row, column));
    return true;
}

/* `steps` is how far the slice turns, as the top does, to bring the piece to the front. */
static CaseUse fill_use(const Puzzle *puzzle, int row, int layer, int steps)
{
    Move slice = move_of_face(puzzle, FACE_U, row, row, steps);
    PlaceId gap = puzzle_place(puzzle, FACE_F, row, mirrored(puzzle, layer));
    CaseUse use = {.rule = &fill_bar};
    alg_add(&use.moves, slice);
    place_set_add(&use.marks.piece, move_landing(puzzle, move_inverse(slice), gap));
    place_set_add(&use.marks.goal, gap);
    return use;
}

static bool slices_in(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    const Bar *bar = aim;
    int column = mirrored(puzzle, bar->layer);
    for (int steps = 1; steps < CUBE_STEPS; steps++)
        for (int row = 1; row < puzzle->layer_count - 1; row++)
            if (has_colour(puzzle, state, sides[steps], row, column, bar->colour) &&
                !has_colour(puzzle, state, FACE_F, row, column, bar->colour)) {
                *use = fill_use(puzzle, row, bar->layer, steps);
                return true;
            }
    return false;
}

static CaseUse lift_use(const Puzzle *puzzle, int layer)
{
    Alg moves = moves_at_depth(puzzle, BAR_LIFT, layer);
    PlanMarks marks = marks_along(puzzle, bar_places(puzzle, layer), &moves);
    return (CaseUse){&lift_bar, .moves = moves, .marks = marks};
}

static bool has_room(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    const Bar *bar = aim;
    if (!top_runs(puzzle, state, bar, COLUMN) ||
        is_bar(puzzle, state, FACE_U, COLUMN, bar->layer, bar->colour))
        return false;
    *use = lift_use(puzzle, bar->layer);
    return true;
}

static CaseUse off_front_use(const Puzzle *puzzle, int row, int column)
{
    Move front = move_of_face(puzzle, FACE_F, 0, 0, 1);
    CaseUse use = {.rule = &off_front};
    alg_add(&use.moves, front);
    alg_add(&use.moves, move_of_face(puzzle, FACE_U, column, column, -1));
    alg_add(&use.moves, move_inverse(front));
    use.marks = marks_along(puzzle, piece_places(puzzle, puzzle_place(puzzle, FACE_F, row, column)),
                            &use.moves);
    return use;
}

static bool leaves_front(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    const Bar *bar = aim;
    for (int row = 1; row < puzzle->layer_count - 1; row++)
        for (int column = 1; column < puzzle->layer_count - 1; column++)
            if (column != mirrored(puzzle, bar->layer) &&
                fits_a_gap(puzzle, state, bar, puzzle_place(puzzle, FACE_F, row, column))) {
                *use = off_front_use(puzzle, row, column);
                return true;
            }
    return false;
}

/* For a piece in the right half of the top or the bottom. */
static CaseUse to_back_use(const Puzzle *puzzle, int face, int row, int layer)
{
    const BigCase *rule = face == FACE_U ? &off_top : &off_bottom;
    PlaceId piece = puzzle_place(puzzle, face, row, mirrored(puzzle, layer));
    return (CaseUse){rule, .moves = moves_at_depth(puzzle, rule->moves, layer),
                     .marks.piece = piece_places(puzzle, piece)};
}

/* Looks as deep as `deepest` into the right half of the top or the bottom. */
static bool goes_to_back(const Puzzle *puzzle, const State *state, const Bar *bar, int face,
                         int deepest, CaseUse *use)
{
    for (int layer = 1; layer <= deepest; layer++)
        for (int row = 1; row < puzzle->layer_count - 1; row++)
            if (fits_a_gap(puzzle, state, bar,
                           puzzle_place(puzzle, face, row, mirrored(puzzle, layer)))) {
                *use = to_back_use(puzzle, face, row, layer);
                return true;
            }
    return false;
}

static bool leaves_top(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    const Bar *bar = aim;
    bool has_twin =
        is_bar(puzzle, state, FACE_U, COLUMN, mirrored(puzzle, bar->layer), bar->colour);
    return top_runs(puzzle, state, bar, COLUMN) &&
           goes_to_back(puzzle, state, bar, FACE_U, bar->layer - has_twin, use);
}

static bool leaves_bottom(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    return goes_to_back(puzzle, state, aim, FACE_D, innermost_layer(puzzle), use);
}

static const Freedom top_turns = {.first = 1U << FACE_U}, bottom_turns = {.first = 1U << FACE_D};

/* The top never has all four pieces of a kind while the middle bar lacks one, so none need be
 * fetched from there. */
static void plan_middle_piece(Planner *planner, const Bar *bar)
{
    Subject subject = centre_subject(planner->puzzle, bar->colour, "centre piece",
                                     "goes into the bar through the middle of the top.");
    Freedom freedom = {true, 1U << FACE_U, 1U << FACE_F};
    if (case_try(planner, &subject, freedom, extends_middle, bar))
        return;
    case_try(planner, &subject, bottom_turns, leaves_bottom, bar);
    case_try(planner, &subject, freedom, extends_middle, bar);
}

static void plan_bar_piece(Planner *planner, const Bar *bar)
{
    Subject subject = centre_subject(planner->puzzle, bar->colour, "centre piece",
                                     "goes into the bar on the front.");
    Freedom side_turns = {.first = 1U << FACE_R | 1U << FACE_L | 1U << FACE_B};
    if (case_try(planner, &subject, side_turns, slices_in, bar))
        return;
    if (case_try(planner, &subject, (Freedom){0}, leaves_front, bar) ||
        case_try(planner, &subject, bottom_turns, leaves_bottom, bar) ||
        case_try(planner, &subject, top_turns, leaves_top, bar))
        case_try(planner, &subject, side_turns, slices_in, bar);
}

void plan_bar(Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    NextCentre centre = hold_next_centre(planner, bar_progress);
    Bar bar = next_bar(puzzle, &planner->state, &centre);
    if (bar.is_middle) {
        plan_middle_piece(planner, &bar);
        return;
    }
    Subject subject = centre_subject(puzzle, bar.colour, "bar", "stands upright on the front.");
    case_try(planner, &subject, (Freedom){true, .first = 1U << FACE_F}, stands_upright, &bar);
    if (bar.begun < puzzle->layer_count - 2) {
        plan_bar_piece(planner, &bar);
        return;
    }
    subject = centre_subject(puzzle, bar.colour, "bar", "goes up into the centre on top.");
    case_try(planner, &subject, top_turns, has_room, &bar);
}

/* A picture is made by undoing moves on a solved cube. These leave the other centres mixed, as they
 * would be in a real solve. */
#define MIX_SIDES " 2U F R B L 2U"
#define AFTER_FIRST " Rw' D Rw" MIX_SIDES
#define AFTER_OPPOSITE MIX_SIDES " x2"

/* The moves that a picture of the first bar leaves to be made: `next`, and then `later` with its
 * wide turns reaching the innermost bars. */
static void add_first_bar_page(Guide *guide, CaseUse use, const char *note, const char *next,
                               const char *later, const char *after)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    Alg moves = moves_at_depth(puzzle, later, innermost_layer(puzzle));
    Text rest = {0};
    text_printf(&rest, "%s ", next);
    alg_format(puzzle, &moves, &rest);
    text_add(&rest, after);
    case_add_page(guide, use, note, text_string(&rest));
    text_free(&rest);
    alg_free(&moves);
}

static void add_middle_page(Guide *guide, const char *note, const char *after)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    add_first_bar_page(guide, middle_use(puzzle, innermost_layer(puzzle)), note, "",
                       "U' y' " BAR_LIFT " U' y' " BAR_LIFT, after);
}

/* On an even cube these two pages show the first bar, and on an odd one the last. */
static void add_building_pages(Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    int size = puzzle->layer_count, layer = innermost_layer(puzzle);
    const char *later = puzzle->has_anchors ? BAR_LIFT : "x Dw2 " BAR_LIFT;
    CaseUse start = start_use(puzzle, layer);
    start.setup = alg_of(puzzle, "F");
    for (int row = 1; row < size - 2; row++)
        place_set_add(&start.marks.piece,
                      puzzle_place(puzzle, FACE_F, row, mirrored(puzzle, layer)));
    add_first_bar_page(guide, start,
                       size == 4 ? NULL
                       : size == 5
                           ? "This bar is two corners of the centre and the piece between them."
                           : "The two bars nearest the middle come first, and the outer two last.",
                       "R2 2D'", later, AFTER_FIRST);
    add_first_bar_page(
        guide, fill_use(puzzle, 1, layer, 1),
        size == 4
            ? "When the first bar is whole, tip the cube to hold it on top, and start the next."
        : size == 5 ? "A corner of a centre fits only a gap at an end of the bar."
        : size == 6
            ? "Not every piece fits. When the first bar is whole, tip the cube to hold it on top."
            : "A piece that no turn of its side brings there does not fit.",
        "", later, AFTER_FIRST);
}

static void add_off_front_page(Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    BigCase rule = off_front;
    if (puzzle->has_anchors)
        rule.then = OFF_THE_FRONT " If F leaves the piece in the middle row, that makes F E F'.";
    CaseUse use = off_front_use(puzzle, 1, 1);
    use.rule = &rule;
    case_add_page(guide, use, "The piece is then like any other.", "2U " BAR_LIFT AFTER_FIRST);
}

void add_bar_pages(Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    int size = puzzle->layer_count;
    const char *reach = size >= 6 ? "Rw reaches as deep as the piece." : NULL;
    if (puzzle->has_anchors)
        add_middle_page(guide,
                        size == 5 ? NULL : "Inner gaps come first, with inner pieces and 3Rw.",
                        AFTER_FIRST);
    add_building_pages(guide);
    if (size >= 6)
        case_add_page(guide, lift_use(puzzle, 2), "An inner bar takes three layers.", AFTER_FIRST);
    case_add_page(guide, lift_use(puzzle, 1), NULL, AFTER_FIRST);
    add_off_front_page(guide);
    case_add_page(guide, to_back_use(puzzle, FACE_U, mirrored(puzzle, 1), 1), reach,
                  "B' 2U2 U2 " BAR_LIFT AFTER_FIRST);
    case_add_page(guide, to_back_use(puzzle, FACE_D, mirrored(puzzle, 1), 1), reach,
                  "B' 2U2 " BAR_LIFT AFTER_FIRST);
}

void add_opposite_bar_pages(Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    const char *note = "The last move mends the bottom.";
    if (puzzle->has_anchors)
        add_middle_page(guide, note, AFTER_OPPOSITE);
    case_add_page(guide, lift_use(puzzle, 1), note, AFTER_OPPOSITE);
}
