#include "puzzles/cube/reduction/centres.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/cases.h"
#include "puzzles/cube/reduction/centre_progress.h"
#include "puzzles/cube/reduction/steps.h"

#include <stdio.h>
#include <string.h>

#define LIFT "Rw U Rw'"
#define FACE_THE_PIECE "Keeping the same top, hold the cube with the piece in front."

static const BigCase lift = {
    .title = "Lift a piece",
    .holding = FACE_THE_PIECE,
    .turning = "Turn the top until the gap is at the back left of its centre, and the front until "
               "the piece is at the lower right of its centre.",
    .then = "The piece goes up, and the top turns to keep it. The piece above it does not matter.",
    .name = "Centre lift",
    .moves = LIFT,
};

static const BigCase swap = {
    .title = "A piece between the corners",
    .holding = FACE_THE_PIECE,
    .turning = "Turn the top and the front until gap and piece are as far right as they go.",
    .then = "Two slices go up in turn and come back in turn, and the top turns between them. Only "
            "the marked piece stays up.",
    .name = "Centre swap",
};

static const BigCase from_below = {
    .title = "A piece on the bottom",
    .holding = "Only the bottom has a piece for the gap. Keeping the same top, hold in front a "
               "centre that you have not built.",
    .turning = "Turn the bottom until the piece is as far right as it goes.",
    .then = "This brings the piece to the front, where it is like any other.",
    .name = "Bottom to front",
    .moves = "Rw F2 Rw'",
};

static const BigCase turn_back = {
    .title = "Striped centres",
    .then = "If stripes run round four centres, an inner layer was left turned. Just turn it back "
            "into line.",
    .moves = "2U'",
};

static bool is_on_diagonal(CentreKind kind)
{
    return kind.row == kind.column;
}

static Move slice_up(const Puzzle *puzzle, int column)
{
    uint8_t layer = (uint8_t)(puzzle->layer_count - 1 - column);
    return (Move){AXIS_R, layer, layer, 1};
}

/* A commutator of two slices whose paths cross at one piece. Its last turn of the top is left out,
 * as that would move no piece between faces. */
static Alg swap_moves(const Puzzle *puzzle, CentreKind kind)
{
    Move first = slice_up(puzzle, kind.column);
    Move second = slice_up(puzzle, puzzle->layer_count - 1 - kind.row);
    Move top = move_of_face(puzzle, FACE_U, 0, 0, 1);
    const Move moves[] = {
        first, top, second, move_inverse(top), move_inverse(first), top, move_inverse(second)};
    Alg alg = {0};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        alg_add(&alg, moves[i]);
    return alg;
}

/* Where the cases want a piece on the front or the bottom. */
static PlaceId piece_place(const Puzzle *puzzle, int face, CentreKind kind)
{
    return puzzle_place(puzzle, face, kind.row, kind.column);
}

static PlaceId gap_place(const Puzzle *puzzle, CentreKind kind)
{
    int mirrored = puzzle->layer_count - 1 - kind.column;
    return is_on_diagonal(kind) ? puzzle_place(puzzle, FACE_U, mirrored, mirrored)
                                : piece_place(puzzle, FACE_U, kind);
}

/* The case that takes a piece from the front to the top. */
static CaseUse front_to_top(const Puzzle *puzzle, CentreKind kind)
{
    CaseUse use = {.rule = is_on_diagonal(kind) ? &lift : &swap};
    use.moves = is_on_diagonal(kind)
                    ? case_moves(puzzle, &lift, puzzle->layer_count - 1 - kind.column)
                    : swap_moves(puzzle, kind);
    place_set_add(&use.marks.piece, piece_place(puzzle, FACE_F, kind));
    place_set_add(&use.marks.goal, gap_place(puzzle, kind));
    return use;
}

static CaseUse bottom_to_front(const Puzzle *puzzle, CentreKind kind)
{
    CaseUse use = {&from_below,
                   .moves = case_moves(puzzle, &from_below, puzzle->layer_count - 1 - kind.column)};
    place_set_add(&use.marks.piece, piece_place(puzzle, FACE_D, kind));
    use.marks = marks_along(puzzle, use.marks.piece, &use.moves);
    return use;
}

/* Adds the turn of the place's face, if any is needed, that brings it the colour, or where that is
 * not `wanted` another one. False where no turn does. */
static bool turn_until(const Puzzle *puzzle, const State *state, PlaceId place, int colour,
                       bool wanted, Alg *setup)
{
    int face = puzzle->places[place].face;
    for (int steps = 0; steps < CUBE_STEPS; steps++) {
        PlaceId from =
            steps ? move_landing(puzzle, move_of_face(puzzle, face, 0, 0, -steps), place) : place;
        if ((state->stickers[from] == colour) == wanted) {
            add_face_turn(puzzle, setup, face, steps);
            return true;
        }
    }
    return false;
}

/* Adds the rotation that brings one of the sides to the front, with the same top. */
static void face_one_of(const Puzzle *puzzle, unsigned sides, Alg *hold)
{
    for (int steps = 1; steps < CUBE_STEPS && !(sides >> FACE_F & 1); steps++) {
        Move rotation = move_rotation(puzzle, AXIS_U, steps);
        if (sides >> face_landing(puzzle, move_inverse(rotation), FACE_F) & 1) {
            alg_add(hold, rotation);
            return;
        }
    }
}

static unsigned sides_with_a_piece(const Puzzle *puzzle, const State *state,
                                   const NextCentre *centre)
{
    int orbit = puzzle->places[piece_place(puzzle, FACE_F, centre->kind)].orbit;
    unsigned faces = 0;
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (puzzle->places[place].orbit == orbit && state->stickers[place] == centre->colour)
            faces |= 1U << puzzle->places[place].face;
    return faces & ~(1U << FACE_U | 1U << FACE_D);
}

static void plan_from_below(Planner *planner, const Subject *subject, const NextCentre *centre)
{
    const Puzzle *puzzle = planner->puzzle;
    CaseUse use = bottom_to_front(puzzle, centre->kind);
    face_one_of(puzzle, ~centre->finished, &use.hold);
    State held = planner->state;
    alg_apply(puzzle, &use.hold, &held);
    turn_until(puzzle, &held, piece_place(puzzle, FACE_D, centre->kind), centre->colour, true,
               &use.setup);
    case_plan(planner, subject, &use);
}

static void plan_piece(Planner *planner, const NextCentre *centre)
{
    const Puzzle *puzzle = planner->puzzle;
    const char *colour = sticker_colour_name(puzzle, centre->colour);
    Subject subject;
    snprintf(subject.piece, sizeof subject.piece, "%s centre piece", colour);
    snprintf(subject.aim, sizeof subject.aim, "The %s piece goes into a gap of the centre on top.",
             colour);
    if (!sides_with_a_piece(puzzle, &planner->state, centre))
        plan_from_below(planner, &subject, centre);

    CaseUse use = front_to_top(puzzle, centre->kind);
    face_one_of(puzzle, sides_with_a_piece(puzzle, &planner->state, centre), &use.hold);
    State held = planner->state;
    alg_apply(puzzle, &use.hold, &held);
    turn_until(puzzle, &held, gap_place(puzzle, centre->kind), centre->colour, false, &use.setup);
    turn_until(puzzle, &held, piece_place(puzzle, FACE_F, centre->kind), centre->colour, true,
               &use.setup);
    case_plan(planner, &subject, &use);
}

PlaceSet centre_of_face(const Puzzle *puzzle, int face)
{
    PlaceSet centre = {0};
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (puzzle->places[place].face == face && is_centre_place(puzzle, place))
            place_set_add(&centre, place);
    return centre;
}

static void plan_top(Planner *planner, const NextCentre *centre)
{
    const Puzzle *puzzle = planner->puzzle;
    static const char *const to_top[] = {
        [FACE_R] = "z'", [FACE_F] = "x", [FACE_D] = "x2", [FACE_L] = "z", [FACE_B] = "x'"};
    const char *lesson = planner->step->lesson;
    PlanEntry *entry = planner_begin(planner, "%.*s", (int)strcspn(lesson, "\n"), lesson);
    snprintf(entry->piece, sizeof entry->piece, "%s centre",
             sticker_colour_name(puzzle, centre->colour));
    snprintf(entry->aim, sizeof entry->aim, "Build the %s on top.", entry->piece);
    entry->marks = (PlanMarks){.piece = centre_of_face(puzzle, centre->face)};
    Alg rotation = alg_of(puzzle, to_top[centre->face]);
    planner_play(planner, &rotation);
    alg_free(&rotation);
}

static PlanMarks centres_taken_by(const Puzzle *puzzle, Move move)
{
    PlanMarks marks = {0};
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (is_centre_place(puzzle, place) && move_takes(puzzle, move, place) &&
            puzzle->places[place].face == (move.axis == AXIS_F ? FACE_U : FACE_F))
            place_set_add(&marks.piece, place);
    return marks;
}

static bool plan_if_it_mends(Planner *planner, Move move)
{
    State state = planner->state;
    state_turn(planner->puzzle, &state, move);
    if (centre_steps_done(planner->teacher, &state) < CENTRE_STEPS)
        return false;
    CaseUse use = {&turn_back, .marks = centres_taken_by(planner->puzzle, move)};
    alg_add_by_slices(planner->puzzle, &use.moves, move);
    case_plan(planner, &(Subject){"centres", "Line the stripes up with their centres."}, &use);
    return true;
}

static bool plan_turning_back(Planner *planner)
{
    for (int face = 0; face < CUBE_FACES; face++)
        for (int last = 1; last <= (planner->puzzle->layer_count - 1) / 2; last++)
            for (int first = last; first >= 1; first--)
                for (int steps = 1; steps < CUBE_STEPS; steps++)
                    if (plan_if_it_mends(planner,
                                         move_of_face(planner->puzzle, face, first, last, steps)))
                        return true;
    return false;
}

void plan_centre(Planner *planner)
{
    if (centre_steps_done(planner->teacher, &planner->state) == THIRD_CENTRE &&
        plan_turning_back(planner))
        return;
    NextCentre centre = next_centre(planner->teacher, &planner->state);
    if (centre.face != FACE_U) {
        plan_top(planner, &centre);
        centre = next_centre(planner->teacher, &planner->state);
    }
    plan_piece(planner, &centre);
}

static CentreKind corner_kind(const Puzzle *puzzle)
{
    return (CentreKind){puzzle->layer_count - 2, puzzle->layer_count - 2};
}

void add_first_pages(const Teacher *teacher, Guide *guide)
{
    const Puzzle *puzzle = teacher->puzzle;
    int size = puzzle->layer_count;
    if (size >= 6)
        case_add_page(guide, front_to_top(puzzle, (CentreKind){size - 3, size - 3}),
                      "Do the four inner gaps of the diagonals first, with three layers.", NULL);
    case_add_page(guide, front_to_top(puzzle, corner_kind(puzzle)),
                  size == 4 ? "Do this for each gap."
                  : size == 5
                      ? "Gap and piece are corners of their centres. Fill all four corners first."
                      : "Do the centre's four corners next, with two layers.",
                  NULL);
    if (size >= 5)
        case_add_page(
            guide, front_to_top(puzzle, (CentreKind){2, size - 2}),
            size == 5
                ? "Do these four gaps last. Each is then straight to the right of its middle piece."
                : "Take a piece that its slice lifts right into the gap.",
            NULL);
    case_add_page(guide, bottom_to_front(puzzle, corner_kind(puzzle)),
                  size >= 6 ? "Rw reaches as deep as the piece." : NULL, "F2 " LIFT);
}

void add_lift_pages(const Teacher *teacher, Guide *guide, const char *note, const char *rest)
{
    const Puzzle *puzzle = teacher->puzzle;
    int size = puzzle->layer_count;
    case_add_page(guide, front_to_top(puzzle, corner_kind(puzzle)), note, rest);
    if (size >= 5)
        case_add_page(guide, front_to_top(puzzle, (CentreKind){2, size - 2}),
                      "Lift the corners first, as before.", rest);
}

void add_stripes_page(const Teacher *teacher, Guide *guide)
{
    Alg moves = case_moves(teacher->puzzle, &turn_back, 1);
    PlanMarks marks = centres_taken_by(teacher->puzzle, moves.moves[0]);
    case_add_page(guide, (CaseUse){&turn_back, .moves = moves, .marks = marks}, NULL, NULL);
}
