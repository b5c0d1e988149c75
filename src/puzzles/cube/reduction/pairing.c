/* Edge pairing. An edge stays at the front left until it is whole. A slice takes one of its gaps to
 * the front right, the edge with the right wing takes that edge's place, and the slice goes back.
 * The last two edges have no third to change places with, so the one at the front right is flipped
 * instead.
 *
 * A join changes only edges that were not whole, and the edge that is worked on is the one that is
 * furthest on. So planning again cannot loop. */
#include "base/memory.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/parity.h"
#include "puzzles/cube/reduction/steps.h"
#include "teach/core.h"

#include <stdio.h>
#include <string.h>

#define FLIP "R U R' F R' F' R"
#define JOIN_LOW "Uw' " FLIP " Uw"

/* A case, and where it wants the wing. */
typedef struct {
    BigCase rule;
    int face, side; /* Its edge. It shows the front colour on `face`. */
    int end;        /* It is beside the corner on this face. */
    /* For a wing on top: the face whose slice is turned before the rule's moves, and back after. */
    int sliced;
} WingCase;

enum { SIDE, TOP, FAR_SIDE, FAR_TOP, FLIPPED, LOW, HIGH, WING_CASES };

#define SIDEWAYS(half)                                                                             \
    .turning = "The wing is on top, front colour sideways. Turn the top until it is over the "     \
               "front. If it is in the " half " half, do this.",                                   \
    .moves = "R U' R'"

#define FACING_UP(half)                                                                            \
    .turning = "The wing is on top, front colour up. Turn the top until it is over the right "     \
               "side. If it is in the " half " half, do this.",                                    \
    .moves = "F' U F"

#define BY_UPPER_SLICE                                                                             \
    "The upper slice takes the gap to the right, three turns bring the wing down into it, and "    \
    "the slice goes back."

#define BY_LOWER_SLICE                                                                             \
    "A wing at the end far from the spare goes in low, so the lower slice turns instead."

#define JOINING(half, across)                                                                      \
    .turning =                                                                                     \
        "The wing is at the front right, in the " half " half, with the front colour in front.",   \
    .then = "To join it to its edge, slide the " across                                            \
            " layers to the right, do the edge flip, and slide them back."

static const WingCase wing_cases[] = {
    [SIDE] = {{.title = "Front colour sideways",
               SIDEWAYS("right"),
               .then = BY_UPPER_SLICE,
               .name = "Side join"},
              FACE_F,
              FACE_U,
              FACE_R,
              FACE_U},
    [TOP] = {{.title = "Front colour up",
              FACING_UP("front"),
              .then = BY_UPPER_SLICE,
              .name = "Top join"},
             FACE_U,
             FACE_R,
             FACE_F,
             FACE_U},
    [FAR_SIDE] = {{.title = "Sideways, far end",
                   SIDEWAYS("left"),
                   .then = BY_LOWER_SLICE,
                   .name = "Far side join"},
                  FACE_F,
                  FACE_U,
                  FACE_L,
                  FACE_D},
    [FAR_TOP] = {{.title = "Colour up, far end",
                  FACING_UP("back"),
                  .then = BY_LOWER_SLICE,
                  .name = "Far top join"},
                 FACE_U,
                 FACE_R,
                 FACE_B,
                 FACE_D},
    [FLIPPED] = {{.title = "Front right, but flipped",
                  .then = "The wing is at the front right, but the front colour is on its right "
                          "side. This flips that edge where it stands.",
                  .name = "Edge flip",
                  .moves = FLIP},
                 FACE_R,
                 FACE_F,
                 FACE_U},
    [LOW] = {{.title = "Join a low wing",
              JOINING("lower", "top"),
              .name = "Low join",
              .moves = JOIN_LOW},
             FACE_F,
             FACE_R,
             FACE_D},
    [HIGH] = {{.title = "Join a high wing",
               JOINING("upper", "bottom"),
               .name = "High join",
               .moves = "Dw " FLIP " Dw'"},
              FACE_F,
              FACE_R,
              FACE_U},
};

#define NEXT_EDGE "Tip the cube any way, to stand an unfinished edge at the front left."

static const BigCase next_edge = {.holding = NEXT_EDGE};

static const BigCase spare_edge = {
    .title = "A spare edge",
    .when = "The front right needs a spare: an unfinished edge that does not have your wing. Never "
            "do a join while a whole edge is there.",
    .turning = "Turn the right side to bring a spare edge to the front right. If it has none, "
               "first turn the top, bottom or back until it has.",
    .then = "A join splits the edge there, so check before each one. If your wing is there, turn "
            "it away. These turns may move your wing, so find it again.",
    .turn_varies = true,
};

static const BigCase other_edge = {
    .title = "The other edge",
    .turning = "Turn the right side to bring the other unfinished edge to the front right. If need "
               "be, first turn the top, bottom or back.",
    .then = "None of these turns moves the edge at the front left.",
    .turn_varies = true,
};

static const BigCase wing_to_top = {
    .title = "Bring the wing to the top",
    .turning = "If the wing is in the bottom layer, turn the bottom until it is at the back. Turn "
               "the back until the wing is in the top layer.",
    .then = "Neither turn moves the two edges that stand in front.",
    .turn_varies = true,
};

/* The front sticker of a piece of the front left edge. */
static PlaceId front_left(const Puzzle *puzzle, int row)
{
    return puzzle_place(puzzle, FACE_F, row, 0);
}

/* The piece that the rest of the edge must match. */
static PlaceId key_place(const Puzzle *puzzle)
{
    return front_left(puzzle, puzzle->layer_count / 2);
}

static bool has_key_colours(const Puzzle *puzzle, const State *state, PlaceId place)
{
    return piece_colours(puzzle_piece_at(puzzle, place), state) ==
           piece_colours(puzzle_piece_at(puzzle, key_place(puzzle)), state);
}

static bool shows_front_colour(const Puzzle *puzzle, const State *state, PlaceId place)
{
    return state->stickers[place] == state->stickers[key_place(puzzle)];
}

/* What the front left edge needs next, from its middle outward. */
typedef struct {
    int layer;      /* Of the wings, from 1 beside the corners; 0 where the edge is whole. */
    bool is_parity; /* It has both of them, but swapped. */
} Need;

static Need need_of(const Puzzle *puzzle, const State *state)
{
    for (int layer = innermost_layer(puzzle); layer > 0; layer--) {
        PlaceId high = front_left(puzzle, layer);
        PlaceId low = front_left(puzzle, mirrored(puzzle, layer));
        if (!has_key_colours(puzzle, state, high) || !has_key_colours(puzzle, state, low))
            return (Need){layer, false};
        if (!shows_front_colour(puzzle, state, high))
            return (Need){layer, true};
    }
    return (Need){0};
}

/* The sticker on the case's face of the wing that lies `layer` from the face `end`. */
static PlaceId wing_place(const Puzzle *puzzle, const WingCase *way, int end, int layer)
{
    Move slice = move_of_face(puzzle, end, layer, layer, 1);
    PlaceId place = puzzle_place(puzzle, way->face, 0, 0);
    while (puzzle_piece_at(puzzle, place)->faces != (1 << way->face | 1 << way->side) ||
           !move_takes(puzzle, slice, place))
        place++;
    return place;
}

static Alg moves_of(const Puzzle *puzzle, const WingCase *way, int layer)
{
    Alg own = moves_at_depth(puzzle, way->rule.moves, layer), moves = {0};
    if (way >= &wing_cases[FLIPPED])
        return own;
    Move slice = move_of_face(puzzle, way->sliced, layer, layer, way->sliced == FACE_U ? -1 : 1);
    alg_add(&moves, slice);
    alg_add_all(&moves, &own);
    alg_add(&moves, move_inverse(slice));
    alg_free(&own);
    return moves;
}

/* The case, with the wing, its goal and the key piece marked. */
static CaseUse use_for(const Puzzle *puzzle, const WingCase *way, PlaceId wing, int layer)
{
    CaseUse use = {&way->rule, .moves = moves_of(puzzle, way, layer)};
    use.marks = marks_along(puzzle, piece_places(puzzle, wing), &use.moves);
    place_set_add_piece(puzzle, &use.marks.piece, key_place(puzzle));
    return use;
}

/* Whether the case's wing is at that end of its edge. If so, it fills in the use. */
static bool fits_at(const Puzzle *puzzle, const State *state, const WingCase *way, int end,
                    int layer, CaseUse *use)
{
    PlaceId wing = wing_place(puzzle, way, end, layer);
    if (!shows_front_colour(puzzle, state, wing) || !has_key_colours(puzzle, state, wing))
        return false;
    *use = use_for(puzzle, way, wing, layer);
    return true;
}

/* In this test and the next ones, `aim` is the layer of the wings that are sought. */
static bool joins_from_top(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    for (const WingCase *way = wing_cases; way < &wing_cases[FLIPPED]; way++)
        if (fits_at(puzzle, state, way, way->end, *(const int *)aim, use))
            return true;
    return false;
}

static bool joins_across(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    int layer = *(const int *)aim;
    return fits_at(puzzle, state, &wing_cases[LOW], FACE_D, layer, use) ||
           fits_at(puzzle, state, &wing_cases[HIGH], FACE_U, layer, use);
}

static bool needs_flipping(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    int layer = *(const int *)aim;
    return fits_at(puzzle, state, &wing_cases[FLIPPED], FACE_U, layer, use) ||
           fits_at(puzzle, state, &wing_cases[FLIPPED], FACE_D, layer, use);
}

/* Finds a wing for the key, outside the two edges that stand in front, and touching one of
 * `faces`. Gives -1 where there is none. */
static int find_wing(const Puzzle *puzzle, const State *state, int layer, unsigned faces)
{
    for (int face = 0; face < CUBE_FACES; face++) {
        /* Each wing has one sticker that is this far clockwise along its face's rim. */
        int far = mirrored(puzzle, layer), last = puzzle->layer_count - 1;
        const int rim[][2] = {{0, layer}, {layer, last}, {last, far}, {far, 0}};
        for (size_t i = 0; i < COUNT_OF(rim); i++) {
            PlaceId wing = puzzle_place(puzzle, face, rim[i][0], rim[i][1]);
            unsigned touched = puzzle_piece_at(puzzle, wing)->faces;
            if (touched & faces && has_key_colours(puzzle, state, wing))
                return wing;
        }
    }
    return -1;
}

static bool has_wing_on_top(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    int wing = find_wing(puzzle, state, *(const int *)aim, 1U << FACE_U);
    if (wing < 0)
        return false;
    PlaceSet places = piece_places(puzzle, (PlaceId)wing);
    *use = (CaseUse){&wing_to_top, .marks = {places, places}};
    return true;
}

/* The case, with the front right edge marked. */
static CaseUse to_front_right(const Puzzle *puzzle, const BigCase *rule)
{
    PlaceSet edge = {0};
    for (int row = 1; row < puzzle->layer_count - 1; row++)
        place_set_add_piece(puzzle, &edge, puzzle_place(puzzle, FACE_R, row, 0));
    return (CaseUse){rule, .marks = {edge, edge}};
}

static bool front_right_is_whole(const Puzzle *puzzle, const State *state)
{
    State held = *state;
    state_turn(puzzle, &held, move_rotation(puzzle, AXIS_U, 1));
    return need_of(puzzle, &held).layer == 0;
}

static bool has_spare(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    unsigned away_from_front = 1U << FACE_U | 1U << FACE_D | 1U << FACE_B;
    *use = to_front_right(puzzle, &spare_edge);
    return !front_right_is_whole(puzzle, state) &&
           find_wing(puzzle, state, *(const int *)aim, away_from_front) >= 0;
}

static bool has_other_edge(const Puzzle *puzzle, const State *state, const void *aim, CaseUse *use)
{
    (void)aim;
    *use = to_front_right(puzzle, &other_edge);
    return !front_right_is_whole(puzzle, state);
}

static const Freedom no_turns = {0};
static const Freedom by_the_right = {false, 1U << FACE_U | 1U << FACE_D | 1U << FACE_B,
                                     1U << FACE_R};

static void join_with_a_spare(Planner *planner, const Subject *subject, int layer)
{
    case_try(planner, subject, by_the_right, has_spare, &layer);
    case_try(planner, subject, (Freedom){false, 1U << FACE_D, 1U << FACE_B}, has_wing_on_top,
             &layer);
    case_try(planner, subject, (Freedom){.first = 1U << FACE_U}, joins_from_top, &layer);
}

static void join_by_flipping(Planner *planner, const Subject *subject, int layer)
{
    case_try(planner, subject, by_the_right, has_other_edge, &layer);
    if (case_try(planner, subject, no_turns, joins_across, &layer))
        return;
    case_try(planner, subject, no_turns, needs_flipping, &layer);
    case_try(planner, subject, no_turns, joins_across, &layer);
}

static Subject subject_of(const Teacher *teacher, const State *state, Need need)
{
    Subject subject;
    char colours[32];
    piece_name(teacher, state, key_place(teacher->puzzle), colours, sizeof colours);
    colours[strcspn(colours, " ")] = '\0';
    snprintf(subject.piece, sizeof subject.piece, "%s edge", colours);
    snprintf(subject.aim, sizeof subject.aim,
             need.is_parity ? "Swap the two wings of the %s edge."
                            : "Join a %s wing to its edge at the front left.",
             colours);
    return subject;
}

/* The holding that stands the edge to work on at the front left. It is the one that is furthest on,
 * so that a parity's change of hold loses nothing. Then comes the one that is there already, and
 * then one that has an unfinished edge at the front right too. */
static int holding_to_work_in(const Puzzle *puzzle, const State *state)
{
    int best = 0, best_score = -1;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        State held = *state;
        state_hold(puzzle, &held, holding);
        int layer = need_of(puzzle, &held).layer;
        if (layer == 0)
            continue;
        int score = 4 * (innermost_layer(puzzle) - layer) + 2 * (holding == 0) +
                    !front_right_is_whole(puzzle, &held);
        if (score > best_score) {
            best = holding;
            best_score = score;
        }
    }
    return best;
}

/* Plans the parity if the edge has one that is at the top front in this holding. */
static bool plan_parity(Planner *planner, int holding)
{
    const Puzzle *puzzle = planner->puzzle;
    State held = planner->state;
    state_hold(puzzle, &held, holding);
    state_turn(puzzle, &held,
               move_rotation(puzzle, AXIS_F, -1)); /* To the front left, to be read. */
    Need need = need_of(puzzle, &held);
    if (!need.is_parity)
        return false;
    Subject subject = subject_of(planner->teacher, &held, need);
    CaseUse use = wing_parity(puzzle, need.layer);
    alg_add_holding(puzzle, &use.hold, holding);
    case_plan(planner, &subject, &use);
    return true;
}

static void plan_wing(Planner *planner, void (*join)(Planner *, const Subject *, int layer))
{
    const Puzzle *puzzle = planner->puzzle;
    if (plan_parity(planner, 0))
        return;
    int holding = holding_to_work_in(puzzle, &planner->state);
    if (plan_parity(planner, holding_after(puzzle, holding, move_rotation(puzzle, AXIS_F, 1))))
        return;
    CaseUse use = {&next_edge, .marks.piece = piece_places(puzzle, key_place(puzzle))};
    alg_add_holding(puzzle, &use.hold, holding);
    State held = planner->state;
    state_hold(puzzle, &held, holding);
    Need need = need_of(puzzle, &held);
    Subject subject = subject_of(planner->teacher, &held, need);
    case_plan(planner, &subject, &use);
    join(planner, &subject, need.layer);
}

static void plan_most_edges(Planner *planner)
{
    plan_wing(planner, join_with_a_spare);
}

static void plan_last_edges(Planner *planner)
{
    plan_wing(planner, join_by_flipping);
}

static void add_wing_page(Guide *guide, int index, int layer, const char *note, const char *rest)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    const WingCase *way = &wing_cases[index];
    case_add_page(guide, use_for(puzzle, way, wing_place(puzzle, way, way->end, layer), layer),
                  note, rest);
}

static void add_setup_page(Guide *guide, CaseUse use, const char *setup, const char *rest)
{
    use.setup = alg_of(guide->teacher->puzzle, setup);
    case_add_page(guide, use, NULL, rest);
}

static void add_parity_page(Guide *guide, const char *rest)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    if (puzzle->layer_count > 4)
        case_add_page(
            guide, wing_parity(puzzle, 1),
            puzzle->layer_count == 7 ? "For inner wings, each wide turn takes three layers." : NULL,
            rest);
}

#define PUSHED_OUT "If one wing is in your edge but flipped, join the other: that pushes it out."
#define SIDE_JOIN "2U' R U' R' 2U"

static void add_pairing_pages(const Teacher *teacher, Guide *guide)
{
    const Puzzle *puzzle = teacher->puzzle;
    int size = puzzle->layer_count;
    add_setup_page(guide, to_front_right(puzzle, &spare_edge), "R'", SIDE_JOIN);
    PlaceSet wing = piece_places(puzzle, puzzle_place(puzzle, FACE_U, 0, 1));
    add_setup_page(guide, (CaseUse){&wing_to_top, .marks = {wing, wing}}, "B", "U2 " SIDE_JOIN);
    add_wing_page(guide, SIDE, 1,
                  size > 4 ? "A wing in the left half needs the far side join. " PUSHED_OUT
                           : "On a 4x4 the wing is always in the right half.",
                  NULL);
    add_wing_page(guide, TOP, 1,
                  size > 4 ? "A wing in the back half needs the far top join."
                           : "On a 4x4 the wing is always in the front half. Once the edge is "
                             "whole, take another.",
                  NULL);
    /* On a 4x4 the key piece is the lower wing, so its twin always belongs high. */
    if (size > 4) {
        add_wing_page(guide, FAR_SIDE, 1, NULL, NULL);
        add_wing_page(guide, FAR_TOP, 1, NULL, NULL);
    }
    if (size > 5)
        add_wing_page(guide, SIDE, 2, "Join inner wings first, with the inner slices.", NULL);
    /* In its picture, this leaves the two edges at the back unfinished too. */
    add_parity_page(guide, "y2 " JOIN_LOW);
}

static void add_last_pages(const Teacher *teacher, Guide *guide)
{
    int size = teacher->puzzle->layer_count;
    add_setup_page(guide, to_front_right(teacher->puzzle, &other_edge), "R'", JOIN_LOW);
    add_wing_page(guide, FLIPPED, 1, NULL, JOIN_LOW);
    add_wing_page(guide, LOW, 1,
                  size > 4 ? "If two wings are there, join either, and look again."
                           : "Here that finishes both edges.",
                  NULL);
    if (size > 4)
        add_wing_page(guide, HIGH, 1, PUSHED_OUT, NULL);
    if (size > 5)
        add_wing_page(guide, LOW, 2, "Join inner wings first. They take three layers.", NULL);
    add_parity_page(guide, NULL);
}

static int unfinished_edges(const Teacher *teacher, const State *state)
{
    const Puzzle *puzzle = teacher->puzzle;
    State core = core_state(teacher, state);
    uint64_t edges = 0; /* A bit for each, numbered by the faces that it touches. */
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (core.stickers[core_place(teacher, place)] != state->stickers[place])
            edges |= UINT64_C(1) << puzzle_piece_at(puzzle, place)->faces;
    return __builtin_popcountll(edges);
}

static bool settles(const Puzzle *puzzle, PlaceId place)
{
    return puzzle_piece_at(puzzle, place)->kind != PIECE_CORNER;
}

static bool two_edges_at_most_are_left(const Teacher *teacher, const State *state)
{
    return unfinished_edges(teacher, state) <= 2;
}

static bool all_edges_are_whole(const Teacher *teacher, const State *state)
{
    return unfinished_edges(teacher, state) == 0;
}

#define MOST_EDGES_LESSON(key)                                                                     \
    NEXT_EDGE                                                                                      \
    " Keep it there until it is whole, then take another. Its key is " key                         \
    ". The key's front sticker is the \"front colour\".\n\nFind a wing with the key's "            \
    "two colours in another edge. Put a third unfinished edge, the \"spare\", at the front "       \
    "right. Bring the wing to the top, and join it. Stop when two edges or fewer are unfinished. " \
    "Edges need not match the centres."

#define LAST_EDGES_LESSON(parity)                                                                  \
    "If all edges are whole, skip this. If not, stand an unfinished one at the front left. "       \
    "Any wing that it lacks is in the other." parity                                               \
    "\n\nWith no spare left, the edge flip joins them. Once all are whole, turn only outer "       \
    "layers: "                                                                                     \
    "the cube is now like a 3x3."

#define PAIRING .first_on_top = true, .lesson_hold = "", .settles = settles

#define MOST_EDGES_STEP(key)                                                                       \
    PAIRING, .name = "Edge pairing", .is_done = two_edges_at_most_are_left,                        \
             .plan_next = plan_most_edges, .add_examples = add_pairing_pages,                      \
             .lesson = MOST_EDGES_LESSON(key)

#define LAST_EDGES_STEP(parity)                                                                    \
    PAIRING, .name = "Last two edges", .is_done = all_edges_are_whole,                             \
             .plan_next = plan_last_edges, .add_examples = add_last_pages,                         \
             .lesson = LAST_EDGES_LESSON(parity)

const Step pairing_steps[CUBE_SORTS][PAIRING_STEPS] = {
    [EVEN_CUBE] = {{MOST_EDGES_STEP("the wing just below its middle")}, {LAST_EDGES_STEP("")}},
    [ODD_CUBE] =
        {{MOST_EDGES_STEP("its middle piece")},
         {LAST_EDGES_STEP(
             " If it has both but flipped, hold it at the top front for the parity flip.")}},
};
