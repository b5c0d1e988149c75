#include "puzzles/cube/reduction/centres.h"

#include "base/memory.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/centre_on_top.h"
#include "puzzles/cube/reduction/steps.h"

#define FACE_THE_PIECE "Keeping the same top, hold the cube with the piece in front."

static const BigCase lift = {
    .title = "Lift a piece",
    .holding = FACE_THE_PIECE,
    .turning = "Turn the top until the gap is at the back left of its centre, and the front until "
               "the piece is at the lower right of its centre.",
    .then =
        "The piece goes up, and the top turns to keep it. The rest of the front may be any colour.",
    CENTRE_LIFT,
};

static const BigCase bottom_lift = {
    .title = "Lift from the bottom",
    .turning = "Turn the top until the gap is at the back left, and the bottom until the piece is "
               "at the back right.",
    .then = "This is the lift, with half turns.",
    .name = "Bottom lift",
    .moves = "Rw2 U Rw2",
};

static const BigCase swap = {
    .title = "A piece between the corners",
    .holding = FACE_THE_PIECE,
    .turning = "Turn the top until the gap is as far right as it goes, and the front until the "
               "piece is too.",
    .then = "Two slices go up in turn and come back in turn, and the top turns between them. Only "
            "the marked piece stays up.",
    .name = "Centre swap",
};

static const BigCase bottom_swap = {
    .title = "Swap from the bottom",
    .turning = "Turn the top until the gap is as far right as it goes, and the bottom until the "
               "piece is too.",
    .then = "This is the swap, with half turns.",
    .name = "Bottom swap",
};

static const BigCase turn_back = {
    .title = "Striped centres",
    .when = "You need this only later, if a slip spoils finished centres and sends you back to "
            "this step.",
    .then = "If stripes run round four centres, an inner layer was left turned. Just turn it back "
            "into line.",
    .moves = "2U'",
    .turn_varies = true,
};

/* The centre pieces of a face come in kinds, four of each, and no turn changes a piece's kind. A
 * kind is known by the row and column of the one that is furthest right. On the diagonals, that is
 * the lower of two. */
typedef struct {
    int row, column;
} CentreKind;

enum { PIECES_OF_A_KIND = 4, MOST_KINDS = 6 };

static bool is_on_diagonal(CentreKind kind)
{
    return kind.row == kind.column;
}

/* The diagonals come first, from the middle outward, as their short sequence disturbs the rest. */
static int list_kinds(const Puzzle *puzzle, CentreKind kinds[MOST_KINDS])
{
    int count = 0;
    for (int layer = innermost_layer(puzzle); layer > 0; layer--)
        kinds[count++] = (CentreKind){mirrored(puzzle, layer), mirrored(puzzle, layer)};
    for (int layer = innermost_layer(puzzle); layer > 0; layer--)
        for (int row = layer + 1; row < mirrored(puzzle, layer); row++)
            kinds[count++] = (CentreKind){row, mirrored(puzzle, layer)};
    return count;
}

/* Pieces that a lift is yet to disturb do not count. */
static int count_placed(const Puzzle *puzzle, const State *state, int face, int colour)
{
    CentreKind kinds[MOST_KINDS];
    int kind_count = list_kinds(puzzle, kinds), placed = 0;
    for (int i = 0; i < kind_count; i++) {
        CentreKind at = kinds[i];
        for (int piece = 0; piece < PIECES_OF_A_KIND; piece++) {
            placed += has_colour(puzzle, state, face, at.row, at.column, colour);
            at = (CentreKind){at.column, mirrored(puzzle, at.row)};
        }
        if (is_on_diagonal(kinds[i]) && placed < PIECES_OF_A_KIND * (i + 1))
            break;
    }
    return placed;
}

/* A commutator of two slices whose paths cross at one piece. Its last turn of the top is left out,
 * as that would move no piece between faces. */
static Alg swap_moves(const Puzzle *puzzle, CentreKind kind, int steps)
{
    int layer = mirrored(puzzle, kind.column);
    Move first = move_of_face(puzzle, FACE_R, layer, layer, steps);
    Move second = move_of_face(puzzle, FACE_R, kind.row, kind.row, steps);
    Move top = move_of_face(puzzle, FACE_U, 0, 0, 1);
    const Move moves[] = {
        first, top, second, move_inverse(top), move_inverse(first), top, move_inverse(second)};
    Alg alg = {0};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        alg_add(&alg, move_with_amount(puzzle, moves[i], moves[i].amount));
    return alg;
}

static PlaceId gap_place(const Puzzle *puzzle, CentreKind kind)
{
    int layer = mirrored(puzzle, kind.column);
    return is_on_diagonal(kind) ? puzzle_place(puzzle, FACE_U, layer, layer)
                                : puzzle_place(puzzle, FACE_U, kind.row, kind.column);
}

/* The case that takes a piece to the top from the front or the bottom. */
static CaseUse use_for(const Puzzle *puzzle, CentreKind kind, int from)
{
    CaseUse use = {0};
    if (is_on_diagonal(kind)) {
        use.rule = from == FACE_F ? &lift : &bottom_lift;
        use.moves = moves_at_depth(puzzle, use.rule->moves, mirrored(puzzle, kind.column));
    } else {
        use.rule = from == FACE_F ? &swap : &bottom_swap;
        use.moves = swap_moves(puzzle, kind, from == FACE_F ? 1 : 2);
    }
    place_set_add(&use.marks.piece, puzzle_place(puzzle, from, kind.row, kind.column));
    place_set_add(&use.marks.goal, gap_place(puzzle, kind));
    return use;
}

typedef struct {
    NextCentre centre;
    int from;
} Fetch;

static bool fills_a_gap(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    const Fetch *fetch = aim;
    int colour = fetch->centre.colour;
    CentreKind kinds[MOST_KINDS];
    int kind_count = list_kinds(puzzle, kinds);
    for (int i = 0; i < kind_count; i++) {
        if (state->stickers[gap_place(puzzle, kinds[i])] != colour &&
            has_colour(puzzle, state, fetch->from, kinds[i].row, kinds[i].column, colour)) {
            *use = use_for(puzzle, kinds[i], fetch->from);
            return true;
        }
        if (is_on_diagonal(kinds[i]) && fetch->centre.progress < PIECES_OF_A_KIND * (i + 1))
            break;
    }
    return false;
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
    NextCentre centre = hold_next_centre(planner, count_placed);
    Subject subject = centre_subject(planner->puzzle, centre.colour, "centre piece",
                                     "goes into a gap of the centre on top.");
    if (!case_try(planner, &subject, (Freedom){true, 1U << FACE_U, 1U << FACE_F}, fills_a_gap,
                  &(Fetch){centre, FACE_F}))
        case_try(planner, &subject, (Freedom){false, 1U << FACE_U, 1U << FACE_D}, fills_a_gap,
                 &(Fetch){centre, FACE_D});
}

static CaseUse corner_use(const Puzzle *puzzle, int layer, int from)
{
    return use_for(puzzle, (CentreKind){mirrored(puzzle, layer), mirrored(puzzle, layer)}, from);
}

static CaseUse swap_use(const Puzzle *puzzle, int from)
{
    return use_for(puzzle, (CentreKind){2, mirrored(puzzle, 1)}, from);
}

/* A 5x5 has one kind of such piece, so its page can say just where that starts. */
static void add_swap_page(Guide *guide, const char *bigger_note, const char *rest)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    case_add_page(guide, swap_use(puzzle, FACE_F),
                  puzzle->layer_count == 5
                      ? "Fill the centre's corners first. The gap starts just right of the top's "
                        "middle, and the piece just right of the front's."
                      : bigger_note,
                  rest);
}

void add_piece_pages(Guide *guide, const char *rest)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    int size = puzzle->layer_count;
    if (size >= 6)
        case_add_page(guide, corner_use(puzzle, 2, FACE_F),
                      "Do the four inner gaps of the diagonals first, with three layers.", rest);
    case_add_page(guide, corner_use(puzzle, 1, FACE_F),
                  size == 4 ? "Do this for each gap."
                  : size == 5
                      ? "Fill the centre's four corners first, with corners of other centres."
                      : "Do the centre's four corners next, with two layers.",
                  rest);
    case_add_page(guide, corner_use(puzzle, 1, FACE_D), NULL, rest);
    if (size == 4)
        return;
    add_swap_page(guide,
                  "The first slice must lift it right into the gap. The second is the one that it "
                  "is in after U.",
                  rest);
    case_add_page(guide, swap_use(puzzle, FACE_D), NULL, rest);
}

void add_lift_pages(Guide *guide, const char *note, const char *rest)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    case_add_page(guide, corner_use(puzzle, 1, FACE_F), note, rest);
    if (puzzle->layer_count >= 5)
        add_swap_page(guide, "Lift the diagonals first, as before.", rest);
}

void add_stripes_page(Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    Alg moves = moves_at_depth(puzzle, turn_back.moves, 1);
    PlanMarks marks = centres_taken_by(puzzle, moves.moves[0]);
    case_add_page(guide, (CaseUse){&turn_back, .moves = moves, .marks = marks}, NULL, NULL);
}
