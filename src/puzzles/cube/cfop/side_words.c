/* Puts a case of OLL or PLL into words, from the four sides of the top layer. */
#include "puzzles/cube/cfop/steps.h"
#include "puzzles/cube/geometry.h"

#include <stdio.h>

enum { SIDES = 4 };

/* In the order in which a turn of the top brings them to the front. Seen from outside, each has the
 * one before on its left. */
static const struct {
    int face;
    const char *name, *heading, *subject;
} sides[SIDES] = {{FACE_F, "front", "Front", "the front"},
                  {FACE_R, "right", "Right", "the right side"},
                  {FACE_B, "back", "Back", "the back"},
                  {FACE_L, "left", "Left", "the left side"}};

/* What a side shows. `toward` is the side that the phrase names between its two parts, counted from
 * this one; or 0. */
typedef struct {
    const char *start;
    int toward;
    const char *end;
} Phrase;

enum { TO_RIGHT = 1, OPPOSITE = 2, TO_LEFT = 3 };

static void add_phrase(Text *text, const Phrase *phrase, int side)
{
    text_add(text, phrase->start);
    if (phrase->toward)
        text_printf(text, " %s %s", sides[(side + phrase->toward) % SIDES].name, phrase->end);
}

static uint8_t colour_at(const Puzzle *puzzle, const State *state, int side, int column)
{
    return state->stickers[puzzle_place(puzzle, sides[side % SIDES].face, 0, column)];
}

/* Whether this side alone tells how far the top is to be turned. */
static bool tells(const Phrase *const shown[SIDES], int side)
{
    for (int turns = 1; turns < SIDES; turns++)
        for (int other = 0; shown[(side + turns) % SIDES] == shown[side] && other < SIDES; other++)
            if (shown[(other + turns) % SIDES] != shown[other])
                return false;
    return true;
}

/* A side that tells, with something on it if there is one; or -1. */
static int telling_side(const Phrase *const shown[SIDES], const Phrase *nothing)
{
    int found = -1;
    for (int side = 0; side < SIDES; side++)
        if (tells(shown, side) && (found < 0 || shown[found] == nothing))
            found = side;
    return found;
}

typedef struct {
    const char *effect;  /* Of the algorithm. */
    const char *heading; /* Of the list of sides. */
    const char *verb;    /* Between a side and its phrase. */
    const Phrase *nothing;
} SideWords;

static void describe_sides(const Puzzle *puzzle, const Case *item, const Phrase *const shown[SIDES],
                           const SideWords *frame, CaseWords *words)
{
    snprintf(words->look, sizeof words->look, "%s", frame->effect);
    Text text = {0};
    int telling = telling_side(shown, frame->nothing);
    /* Where no side tells alone, any two neighbours do. */
    int first = telling < 0 ? 0 : telling, last = telling < 0 ? 1 : telling;
    for (int side = first; side <= last; side++) {
        text_printf(&text, "%s%s %s ", side > first ? ", and " : "", sides[side].subject,
                    frame->verb);
        add_phrase(&text, shown[side], side);
        for (int column = 0; column < puzzle->layer_count; column++)
            place_set_add_piece(puzzle, &words->marks.piece,
                                puzzle_place(puzzle, sides[side].face, 0, column));
    }
    snprintf(words->turning, sizeof words->turning, "Turn the top until %s.", text_string(&text));

    text_clear(&text);
    for (int side = 0; side < SIDES; side++) {
        text_printf(&text, "\n%s: ", sides[side].heading);
        add_phrase(&text, shown[side], side);
        text_add(&text, ".");
    }
    snprintf(words->details, sizeof words->details, "Group: %s.\n\n%s%s", item->group,
             frame->heading, text_string(&text));
    text_free(&text);
}

void describe_orientation(const Teacher *teacher, const Step *step, const Case *item,
                          const Alg *algorithm, const State *ready, CaseWords *words)
{
    (void)step;
    (void)algorithm;
    /* By a bit for each sticker of the last colour, from the left. */
    static const Phrase phrases[] = {{"no sticker", 0, NULL},
                                     {"only the corner by the", TO_LEFT, "side"},
                                     {"only the edge", 0, NULL},
                                     {"the edge and", TO_LEFT, "corner"},
                                     {"only the corner by the", TO_RIGHT, "side"},
                                     {"only the two corners", 0, NULL},
                                     {"the edge and", TO_RIGHT, "corner"},
                                     {"all three", 0, NULL}};
    static const SideWords frame = {
        "Its algorithm makes the whole top {yellow}.",
        "Turn the top until its sides have {yellow} on:", "has {yellow} on", phrases};
    const Phrase *shown[SIDES];
    for (int side = 0; side < SIDES; side++) {
        shown[side] = phrases;
        for (int column = 0; column < teacher->puzzle->layer_count; column++)
            if (colour_at(teacher->puzzle, ready, side, column) == teacher->last_face)
                shown[side] += 1 << column;
    }
    describe_sides(teacher->puzzle, item, shown, &frame, words);
}

static const Phrase three_colours = {"three colours", 0, NULL};

static const Phrase *permuted_side(const Puzzle *puzzle, const State *state, int side)
{
    static const Phrase one_colour = {"one colour", 0, NULL}, headlights = {"headlights", 0, NULL};
    static const Phrase blocks[] = {{"a block with the", TO_LEFT, "corner"},
                                    {"a block with the", TO_RIGHT, "corner"}};
    uint8_t left = colour_at(puzzle, state, side, 0), edge = colour_at(puzzle, state, side, 1),
            right = colour_at(puzzle, state, side, 2);
    if (left == right)
        return left == edge ? &one_colour : &headlights;
    return edge == left ? &blocks[0] : edge == right ? &blocks[1] : &three_colours;
}

/* Where only the edges are out of place, every side has headlights, and more must be said. */
static const Phrase *side_by_its_edge(const Puzzle *puzzle, const State *state, int side)
{
    static const Phrase phrases[SIDES] = {{"one colour", 0, NULL},
                                          {"an edge that matches the", TO_RIGHT, "headlights"},
                                          {"an edge that matches the", OPPOSITE, "headlights"},
                                          {"an edge that matches the", TO_LEFT, "headlights"}};
    int toward = 0;
    while (toward + 1 < SIDES &&
           colour_at(puzzle, state, side + toward, 0) != colour_at(puzzle, state, side, 1))
        toward++;
    return &phrases[toward];
}

/* Likewise where no side has two stickers alike. */
static const Phrase *side_by_its_corners(const Puzzle *puzzle, const State *state, int side)
{
    static const Phrase phrases[] = {{"an edge whose colour is on neither of its corners", 0, NULL},
                                     {"an edge whose colour is on both of its corners", 0, NULL}};
    return &phrases[colour_at(puzzle, state, side + TO_RIGHT, 0) ==
                    colour_at(puzzle, state, side, 1)];
}

void describe_permutation(const Teacher *teacher, const Step *step, const Case *item,
                          const Alg *algorithm, const State *ready, CaseWords *words)
{
    (void)step;
    (void)algorithm;
    static const SideWords frame = {"Its algorithm puts the whole top layer in order.",
                                    "Turn the top until its sides have:", "has", &three_colours};
    const Puzzle *puzzle = teacher->puzzle;
    const Phrase *shown[SIDES];
    bool corners_match = true, nothing_matches = true;
    for (int side = 0; side < SIDES; side++) {
        shown[side] = permuted_side(puzzle, ready, side);
        corners_match &= colour_at(puzzle, ready, side, 0) == colour_at(puzzle, ready, side, 2);
        nothing_matches &= shown[side] == &three_colours;
    }
    for (int side = 0; (corners_match || nothing_matches) && side < SIDES; side++)
        shown[side] = (corners_match ? side_by_its_edge : side_by_its_corners)(puzzle, ready, side);
    describe_sides(puzzle, item, shown, &frame, words);
}
