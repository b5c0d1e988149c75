/* Edge pairing. An edge stays at the front left until it is whole. Each wing that it lacks comes to
 * the front right by moves that leave the front left alone, and one sequence joins it.
 *
 * A join changes only those two edges, and the one at the front right was not whole, as it held
 * another's wing. So whole edges stay whole, and planning again cannot loop. */
#include "base/memory.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/parity.h"
#include "puzzles/cube/reduction/steps.h"
#include "teach/core.h"

#include <stdio.h>
#include <string.h>

#define FLIP "R U R' F R' F' R"
#define JOIN_LOW "Uw' " FLIP " Uw"
#define JOIN_HIGH "Dw " FLIP " Dw'"

enum { NO_FACE = -1 };

/* A case, and where it wants the wing. */
typedef struct {
    BigCase rule;
    int turned;     /* The face that may be turned to get it there. */
    int face, side; /* Its edge. It shows the front colour on `face`, */
    bool any_way;   /* unless this is set. */
    /* Where it is along the edge in the case's picture: beside the corner on this face. A join
     * wants it there. */
    int end;
} WingCase;

enum {
    ON_TOP,
    ON_TOP_FLIPPED,
    ON_BOTTOM,
    AT_BACK,
    FLIPPED,
    LOW,
    HIGH,
    WING_CASES,
};

#define JOINING(half, across)                                                                      \
    .turning =                                                                                     \
        "The wing is at the front right, in the " half " half, with the front colour in front.",   \
    .then = "To join it to its edge, slide the " across                                            \
            " layers to the right, do the edge flip, and slide them back."

static const WingCase wing_cases[] = {
    [ON_TOP] = {{.title = "On top, front colour up",
                 .turning = "The wing is in the top layer, with the front colour facing up. Turn "
                            "the top until the wing is over the right side.",
                 .then = "Bring the wing down to the front right.",
                 .moves = "R'"},
                FACE_U,
                FACE_U,
                FACE_R,
                .end = FACE_F},
    [ON_TOP_FLIPPED] = {{.title = "On top, other colour up",
                         .turning = "The wing is in the top layer, with the front colour on its "
                                    "side. Turn the top until the wing is over the front.",
                         .then = "This takes the wing to the front right. The edge at the front "
                                 "left leaves with F, and is back after F'.",
                         .moves = "F R' F' R"},
                        FACE_U,
                        FACE_F,
                        FACE_U,
                        .end = FACE_R},
    [ON_BOTTOM] = {{.title = "In the bottom layer",
                    .turning = "The wing is in the bottom layer. Turn the bottom until the wing is "
                               "under the right side.",
                    .then = "Bring the wing up to the front right.",
                    .moves = "R"},
                   FACE_D,
                   FACE_D,
                   FACE_R,
                   true,
                   FACE_B},
    [AT_BACK] = {{.title = "At the back",
                  .turning = "The wing is in an upright edge at the back. If that is the hidden "
                             "one on the left, B2 brings it to the back right.",
                  .then = "Bring the wing round to the front right.",
                  .moves = "R2"},
                 FACE_B,
                 FACE_B,
                 FACE_R,
                 true,
                 FACE_U},
    [FLIPPED] = {{.title = "Front right, but flipped",
                  .then = "The wing is at the front right, but the front colour is on its right "
                          "side. This flips that edge where it stands.",
                  .name = "Edge flip",
                  .moves = FLIP},
                 NO_FACE,
                 FACE_R,
                 FACE_F,
                 .end = FACE_U},
    [LOW] = {{.title = "Join a low wing",
              JOINING("lower", "top"),
              .name = "Low join",
              .moves = JOIN_LOW},
             NO_FACE,
             FACE_F,
             FACE_R,
             .end = FACE_D},
    [HIGH] = {{.title = "Join a high wing",
               JOINING("upper", "bottom"),
               .name = "High join",
               .moves = JOIN_HIGH},
              NO_FACE,
              FACE_F,
              FACE_R,
              .end = FACE_U},
};

#define NEXT_EDGE "Tip the cube any way, to stand an unfinished edge at the front left."

static const BigCase next_edge = {.holding = NEXT_EDGE};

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
        PlaceId low = front_left(puzzle, puzzle->layer_count - 1 - layer);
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

/* The case, with the wing, its goal and the key piece marked. */
static CaseUse use_for(const Puzzle *puzzle, const WingCase *way, PlaceId wing, int layer)
{
    CaseUse use = {&way->rule, .moves = case_moves(puzzle, &way->rule, layer)};
    place_set_add_piece(puzzle, &use.marks.piece, wing);
    use.marks = marks_along(puzzle, use.marks.piece, &use.moves);
    place_set_add_piece(puzzle, &use.marks.piece, key_place(puzzle));
    return use;
}

/* Follows the case if it fits once its face is turned by so many steps. */
static bool try_case(Planner *planner, const Subject *subject, const WingCase *way, int layer,
                     int steps)
{
    const Puzzle *puzzle = planner->puzzle;
    State ready = planner->state;
    if (steps > 0)
        state_turn(puzzle, &ready, move_of_face(puzzle, way->turned, 0, 0, steps));
    const int ends[] = {way->end, puzzle_opposite_face(puzzle, way->end)};
    for (int i = 0; i < (way >= &wing_cases[LOW] ? 1 : 2); i++) {
        PlaceId wing = wing_place(puzzle, way, ends[i], layer);
        if (has_key_colours(puzzle, &ready, wing) &&
            (way->any_way || shows_front_colour(puzzle, &ready, wing))) {
            CaseUse use = use_for(puzzle, way, wing, layer);
            add_face_turn(puzzle, &use.setup, way->turned, steps);
            case_plan(planner, subject, &use);
            return true;
        }
    }
    return false;
}

/* Follows the first case that fits, nearest to a join first, and gives it. Only an impossible state
 * has none, and gives WING_CASES. */
static int follow_a_case(Planner *planner, const Subject *subject, int layer)
{
    static const int order[] = {LOW, HIGH, FLIPPED, ON_TOP, ON_TOP_FLIPPED, ON_BOTTOM, AT_BACK};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const WingCase *way = &wing_cases[order[i]];
        for (int steps = 0; steps < (way->turned == NO_FACE ? 1 : CUBE_STEPS); steps++)
            if (try_case(planner, subject, way, layer, steps))
                return order[i];
    }
    return WING_CASES;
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

static void plan_wing(Planner *planner, const Subject *subject, int holding, int layer)
{
    CaseUse use = {.rule = &next_edge};
    place_set_add_piece(planner->puzzle, &use.marks.piece, key_place(planner->puzzle));
    alg_add_holding(planner->puzzle, &use.hold, holding);
    case_plan(planner, subject, &use);
    while (follow_a_case(planner, subject, layer) < LOW) {
    }
}

/* Takes the edge that needs the fewest rotations, so a hold that was just asked for is kept. */
static void plan_pairing(Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        State held = planner->state;
        state_hold(puzzle, &held, holding);
        Need need = need_of(puzzle, &held);
        if (need.layer > 0 && !need.is_parity) {
            Subject subject = subject_of(planner->teacher, &held, need);
            plan_wing(planner, &subject, holding, need.layer);
            return;
        }
        /* A parity is mended at the top front, which this brings to the front left to be read. */
        state_turn(puzzle, &held, move_rotation(puzzle, AXIS_F, -1));
        need = need_of(puzzle, &held);
        if (need.is_parity) {
            Subject subject = subject_of(planner->teacher, &held, need);
            CaseUse use = wing_parity(puzzle, need.layer);
            alg_add_holding(puzzle, &use.hold, holding);
            case_plan(planner, &subject, &use);
            return;
        }
    }
}

static void add_wing_page(Guide *guide, int index, int layer, const char *note, const char *rest)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    const WingCase *way = &wing_cases[index];
    case_add_page(guide, use_for(puzzle, way, wing_place(puzzle, way, way->end, layer), layer),
                  note, rest);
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

/* In the pictures, this leaves the two edges at the back unfinished too. */
#define MORE_TO_JOIN " y2 " JOIN_LOW

static void add_pairing_pages(const Teacher *teacher, Guide *guide)
{
    int size = teacher->puzzle->layer_count;
    for (int index = ON_TOP; index < LOW; index++)
        add_wing_page(guide, index, 1,
                      index == ON_BOTTOM || index == AT_BACK
                          ? "If its front colour then faces right, flip it before you join it."
                          : NULL,
                      JOIN_LOW MORE_TO_JOIN);
    add_wing_page(guide, LOW, 1,
                  "Once the edge is whole, take another. Edges need not match the centres yet.",
                  MORE_TO_JOIN);
    /* On a 4x4 the key piece is the lower wing, and its twin always arrives level with it. */
    if (size > 4)
        add_wing_page(guide, HIGH, 1,
                      "A wing that is in your edge already, but flipped, is pushed out when you "
                      "join its twin. Join it next.",
                      MORE_TO_JOIN);
    if (size > 5)
        add_wing_page(
            guide, LOW, 2,
            "An inner wing takes three layers. Join an edge's inner wings before its outer ones.",
            MORE_TO_JOIN);
    add_parity_page(guide, MORE_TO_JOIN);
}

static void add_last_pages(const Teacher *teacher, Guide *guide)
{
    (void)teacher;
    add_wing_page(guide, LOW, 1, "Here that finishes both edges.", NULL);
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
    NEXT_EDGE " Keep it there until it is whole. Its key is " key                                  \
              ". The key's front sticker is the \"front colour\".\n\nFind a wing with the key's "  \
              "two colours in another edge. Bring it to the front right, flip it if need be, and " \
              "join it."

#define LAST_EDGES_LESSON                                                                          \
    "Finish the last two edges just like the others. Each has the wings that the other "           \
    "lacks.\n\nAfter this step, turn only the outer layers, and solve it as a 3x3: each whole "    \
    "edge or centre counts as one piece."

#define PAIRING .first_on_top = true, .settles = settles, .plan_next = plan_pairing

#define MOST_EDGES_STEP(key)                                                                       \
    PAIRING, .name = "Edge pairing", .is_done = two_edges_at_most_are_left,                        \
             .add_examples = add_pairing_pages, .lesson = MOST_EDGES_LESSON(key)

#define LAST_EDGES_STEP                                                                            \
    PAIRING, .name = "Last two edges", .is_done = all_edges_are_whole,                             \
             .add_examples = add_last_pages, .lesson = LAST_EDGES_LESSON

const Step pairing_steps[CUBE_SORTS][PAIRING_STEPS] = {
    [EVEN_CUBE] = {{MOST_EDGES_STEP("the lower of its two middle wings")}, {LAST_EDGES_STEP}},
    [ODD_CUBE] = {{MOST_EDGES_STEP("its middle piece")}, {LAST_EDGES_STEP}},
};
