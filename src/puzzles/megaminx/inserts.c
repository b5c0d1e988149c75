#include "puzzles/megaminx/inserts.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "teach/pattern.h"

#include <stdio.h>

/* How the slots of a ring are brought to the front right, under the top face. */
typedef struct {
    Ring ring;
    int first_face; /* Where the first colour's centre is meanwhile. */
    /* A face that is turned a step to raise the slot, and back afterwards; 0 steps for none. */
    int raising_face, raising_steps;
} SlotKind;

static const SlotKind slot_kinds[] = {
    {RING_FIRST_CORNERS, MINX_FR, MINX_U, 0}, {RING_LOW_EDGES, MINX_FR, MINX_U, 0},
    {RING_LOW_CORNERS, MINX_D, MINX_F, -1},   {RING_ZIGZAG_EDGES, MINX_D, MINX_F, -1},
    {RING_ZIGZAG_EDGES, MINX_D, MINX_R, 1},   {RING_HIGH_CORNERS, MINX_D, MINX_U, 0},
    {RING_HIGH_EDGES, MINX_D, MINX_U, 0},
};

/* A sequence that takes the sticker at `from` to the slot's own: a corner's lowest, or an edge's in
 * front. */
typedef struct {
    const char *from;
    Sequence sequence;
    const char *why; /* With the colour of that sticker. */
} Insert;

static const Insert corner_inserts[] = {
    {"RUF",
     {"Corner insert, right", CORNER_FROM_RIGHT},
     "faces right, so the right face takes it down."},
    {"FUR", {"Corner insert, front", CORNER_FROM_FRONT}, "faces you, so the front takes it down."},
    {"UFR",
     {"Corner insert, top", CORNER_FROM_TOP},
     "faces up. Four moves make it face right, and three take it down."},
    {0},
};

static const Insert edge_inserts[] = {
    {"FU",
     {"Right insert", RIGHT_INSERT},
     "faces you, and the right insert takes it down to the right."},
    {"UR",
     {"Left insert", LEFT_INSERT},
     "is on top. From the right face, the left insert takes it down."},
    {0},
};

typedef struct {
    const SlotKind *kind;
    int holding;
    Move raise;
    PlaceId raised; /* The slot's own sticker, once it is at the front right. */
    const Insert *inserts;
} Slot;

/* The slot that a place is part of. Its kind is NULL for a place in the star or the last layer. */
static Slot slot_at(const Planner *planner, PlaceId place)
{
    const Puzzle *puzzle = planner->puzzle;
    int first_face = first_face_now(planner);
    Ring ring = ring_from(puzzle, first_face, place);
    bool is_edge = puzzle_piece_at(puzzle, place)->kind == PIECE_EDGE;
    Slot slot = {.raised = pattern_sticker(planner->teacher, is_edge ? "FR" : "GFR"),
                 .inserts = is_edge ? edge_inserts : corner_inserts};
    for (slot.kind = slot_kinds; slot.kind < slot_kinds + COUNT_OF(slot_kinds); slot.kind++) {
        if (slot.kind->ring != ring)
            continue;
        slot.raise = move_of_face(puzzle, slot.kind->raising_face, 0, 0, slot.kind->raising_steps);
        PlaceId lowered = move_landing(puzzle, move_inverse(slot.raise), slot.raised);
        for (slot.holding = 0; slot.holding < puzzle->holding_count; slot.holding++)
            if (puzzle->holdings[slot.holding].face_landing[first_face] == slot.kind->first_face &&
                puzzle->places[place_as_held(puzzle, slot.holding, place)].piece ==
                    puzzle->places[lowered].piece)
                return slot;
    }
    slot.kind = NULL;
    return slot;
}

static PlaceId place_of(const Planner *planner, Sticker sticker)
{
    return sticker_find(planner->puzzle, &planner->state, sticker);
}

static PlaceId home_of(const Planner *planner, Sticker sticker)
{
    return sticker_find(planner->puzzle, &planner->target, sticker);
}

/* Makes a turn for the sake of a piece, unless its amount is 0. */
static void turn_for(Planner *planner, Move turn, Sticker sticker, const char *why)
{
    if (turn.amount == 0)
        return;
    begin_piece(planner, sticker, home_of(planner, sticker), why);
    planner_turn(planner, turn);
}

/* Gets the piece out of a slot, and leaves that slot raised. */
static void lift_out(Planner *planner, const Slot *slot, Sticker sticker, const Slot *home)
{
    hold_for(planner, slot->holding, sticker, "The piece has to come out of where it is first.");
    turn_for(planner, slot->raise, sticker, RAISE_THE_PIECE);
    /* In a ring that is not yet begun, an edge can take the corner beside it along. The sequence
     * must not end on the face that will raise the piece's own slot. */
    const Sequence *lift = slot->kind->ring == home->kind->ring
                               ? &slot->inserts->sequence
                               : &corner_inserts[home->kind->raising_face == MINX_R].sequence;
    begin_piece(planner, sticker, home_of(planner, sticker),
                "An insert here lifts it out to the top, from where it can go in properly.")
        ->sequence = lift->name;
    play_text(planner, lift->moves);
}

/* Turns the top, so that raising the slot does not carry the piece down. */
static void move_aside(Planner *planner, const Slot *slot, Sticker sticker)
{
    static const int amounts[] = {-1, 1, -2};
    const Puzzle *puzzle = planner->puzzle;
    PlaceId at = place_of(planner, sticker);
    for (size_t i = 0;
         i < COUNT_OF(amounts) && slot->raise.amount && move_takes(puzzle, slot->raise, at); i++) {
        Move turn = move_of_face(puzzle, MINX_U, 0, 0, amounts[i]);
        if (move_takes(puzzle, slot->raise, move_landing(puzzle, turn, at)))
            continue;
        turn_for(planner, turn, sticker, OUT_OF_THE_WAY);
        return;
    }
}

/* With the first colour at the front right, the faces that do not touch it bring a piece to the top
 * in two stages at most. */
static const struct {
    int face, toward;
    const char *why;
} fetching_turns[] = {
    {MINX_L, MINX_U, FROM_BEHIND},     {MINX_BR, MINX_U, FROM_BEHIND},
    {MINX_BL, MINX_U, FROM_BEHIND},    {MINX_B, MINX_BL, FROM_FAR_AWAY},
    {MINX_DL, MINX_BL, FROM_FAR_AWAY},
};

enum { MOST_FETCHING_TURNS = 3 };

/* The turns that get a piece ready, and the insert that it is then ready for. */
typedef struct {
    Move turns[MOST_FETCHING_TURNS];
    const char *whys[MOST_FETCHING_TURNS];
    int count;
    const Insert *insert;
} Fetch;

static Fetch with_turn(Fetch fetch, Move turn, const char *why)
{
    fetch.turns[fetch.count] = turn;
    fetch.whys[fetch.count] = why;
    fetch.count += turn.amount != 0;
    return fetch;
}

static int fetch_length(const Fetch *fetch)
{
    int length = fetch->count + 1;
    for (const char *next = fetch->insert->sequence.moves; *next; next++)
        length += *next == ' ';
    return length;
}

static void finish_on_top(const Planner *planner, const Slot *slot, PlaceId at, Fetch so_far,
                          Fetch *best)
{
    const Puzzle *puzzle = planner->puzzle;
    for (const Insert *insert = slot->inserts; insert->from; insert++) {
        PlaceId from = pattern_sticker(planner->teacher, insert->from);
        for (int steps = -2; steps <= 2; steps++) {
            Move turn = move_of_face(puzzle, MINX_U, 0, 0, steps);
            if ((steps ? move_landing(puzzle, turn, at) : at) != from)
                continue;
            Fetch fetch = with_turn(so_far, turn, INTO_POSITION);
            fetch.insert = insert;
            if (!best->insert || fetch_length(&fetch) < fetch_length(best))
                *best = fetch;
        }
    }
}

/* A piece on two faces may go by either, and a corner has two places on top to come to. This keeps
 * the shortest of the ways that the rules allow. */
static void choose_fetch(const Planner *planner, const Slot *slot, PlaceId at, Fetch so_far,
                         Fetch *best)
{
    const Puzzle *puzzle = planner->puzzle;
    if (piece_touches_face(puzzle, at, MINX_U)) {
        finish_on_top(planner, slot, at, so_far, best);
        return;
    }
    int toward = MINX_BL;
    for (size_t i = 0; i < COUNT_OF(fetching_turns); i++)
        if (piece_touches_face(puzzle, at, fetching_turns[i].face) &&
            fetching_turns[i].toward == MINX_U)
            toward = MINX_U;
    for (size_t i = 0; i < COUNT_OF(fetching_turns); i++)
        for (int steps = 1; steps < puzzle->step_count && fetching_turns[i].toward == toward;
             steps++) {
            Move turn = move_of_face(puzzle, fetching_turns[i].face, 0, 0, steps);
            PlaceId next = move_landing(puzzle, turn, at);
            if (piece_touches_face(puzzle, next, toward))
                choose_fetch(planner, slot, next, with_turn(so_far, turn, fetching_turns[i].why),
                             best);
        }
}

static void fetch_and_insert(Planner *planner, const Slot *slot, Sticker sticker)
{
    const Puzzle *puzzle = planner->puzzle;
    Fetch fetch = {0};
    choose_fetch(planner, slot, place_of(planner, sticker), fetch, &fetch);
    const Insert *insert = fetch.insert;
    if (!insert)
        return;
    Alg moves = alg_of(puzzle, insert->sequence.moves);
    bool cancels = fetch.count &&
                   move_equal(puzzle, fetch.turns[fetch.count - 1], move_inverse(moves.moves[0]));
    for (int i = 0; i < fetch.count - cancels; i++) {
        begin_piece(planner, sticker, slot->raised, fetch.whys[i]);
        planner_turn(planner, fetch.turns[i]);
    }
    char why[sizeof planner->plan->entries->why];
    if (cancels)
        snprintf(why, sizeof why,
                 "%s, without its first move: the piece is already where that %s would put it.",
                 insert->sequence.name, move_name(puzzle, moves.moves[0]).text);
    else
        snprintf(why, sizeof why, "Its %s sticker %s",
                 sticker_colour_name(puzzle, sticker.own_colour), insert->why);
    begin_piece(planner, sticker, slot->raised, why)->sequence =
        cancels ? NULL : insert->sequence.name;
    planner_play(planner, &(Alg){.moves = moves.moves + cancels, .count = moves.count - cancels});
    alg_free(&moves);
}

static void solve_piece(Planner *planner, Sticker sticker)
{
    const Puzzle *puzzle = planner->puzzle;
    Slot home = slot_at(planner, home_of(planner, sticker));
    Slot now = slot_at(planner, place_of(planner, sticker));
    bool is_stuck =
        now.kind && (home.kind->first_face == MINX_D || now.kind->ring == home.kind->ring);
    if (is_stuck)
        lift_out(planner, &now, sticker, &home);
    if (now.kind != home.kind || now.holding != home.holding) {
        if (is_stuck)
            turn_for(planner, move_inverse(now.raise), sticker, LOWER_AGAIN);
        home = slot_at(planner, home_of(planner, sticker));
        hold_for(planner, home.holding, sticker,
                 home.raise.amount ? "The piece's place is then low down in front."
                                   : "The piece's place is then at the front right.");
        move_aside(planner, &home, sticker);
        turn_for(planner, home.raise, sticker, RAISE_ITS_PLACE);
    }
    sticker = sticker_at(puzzle, &planner->target,
                         move_landing(puzzle, move_inverse(home.raise), home.raised));
    fetch_and_insert(planner, &home, sticker);
    turn_for(planner, move_inverse(home.raise), sticker, LOWER_AGAIN);
}

void plan_insert(Planner *planner)
{
    plan_cheapest(planner, RING_STAR + teacher_steps_done(planner->teacher, &planner->state),
                  solve_piece);
}
