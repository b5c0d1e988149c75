/* The skewb's moves and holds in plain words. */
#include "teach/wording.h"

#include "model/move.h"
#include "puzzles/cube/cube.h"
#include "puzzles/skewb/skewb.h"

/* By axis, the corners at its tip and at its far end. */
static const char *const corners[][2] = {
    [SKEWB_AXIS_R] = {"bottom back right", "top front left"},
    [SKEWB_AXIS_U] = {"top back left", "bottom front right"},
    [SKEWB_AXIS_L] = {"bottom front left", "top back right"},
    [SKEWB_AXIS_B] = {"bottom back left", "top front right"},
};

static int centre_landing(const Puzzle *puzzle, Move move, int face)
{
    PlaceId centre = puzzle_place(puzzle, face, 1, 0);
    return puzzle->places[move_landing(puzzle, move, centre)].face;
}

/* Clockwise is hard to judge on a corner that faces away, so it says where a centre goes. */
static void skewb_words(const Puzzle *puzzle, Move move, Text *text)
{
    static const int easiest_to_see[] = {FACE_F, FACE_U, FACE_R, FACE_L};
    const int *from = easiest_to_see;
    while (centre_landing(puzzle, move, *from) == *from)
        from++;
    /* A turn and its inverse then read as opposites: front to top, and top to front. */
    if (!move_is_rotation(puzzle, move) && centre_landing(puzzle, move, FACE_U) == FACE_F)
        from = &easiest_to_see[1];
    const char *start = puzzle->faces[*from].name,
               *end = puzzle->faces[centre_landing(puzzle, move, *from)].name;
    if (move.axis >= SKEWB_AXIS_X)
        text_printf(text, "whole skewb, %s to %s%s", start, end,
                    move_steps(puzzle, move) != 2       ? ""
                    : move.axis == puzzle->upright_axis ? ", same top"
                                                        : ", upside down");
    else if (move_is_rotation(puzzle, move))
        text_printf(text, "whole skewb round its %s corner, %s to %s", corners[move.axis][0], start,
                    end);
    else
        text_printf(text, "%s corner, %s to %s", corners[move.axis][move.first], start, end);
}

static const Exercise exercises[] = {
    {"A name is a turn",
     "Hold it with one side facing you. A turn takes half of the skewb, round one corner, by a "
     "third.\n\nF is the top front right corner. It spins clockwise where it is, so watch the "
     "centres: the front one goes to the top. F' (say \"F prime\") is the other way: top to front.",
     "F F'", NULL},
    {"The other front corner",
     "UL (\"upper left\") is the top front left corner. Clockwise, it brings the top centre down "
     "to the front, and UL' takes it up again.\n\nThis guide needs no turns but these two "
     "corners'.",
     "UL UL'", NULL},
    {"The corners in scrambles",
     "Scrambles turn four other corners, each clockwise as you look at its point.\n\nR is at the "
     "bottom back right, L at the bottom front left, U at the top back left, and B at the bottom "
     "back left, out of sight.\n\nThe pictures also name the last two corners, D and UR.",
     "R R' L L' U U' B B'", NULL},
    {"Turning the whole skewb",
     "Sometimes you only change how you hold it.\n\ny takes the front to the left, and y2 turns it "
     "half round. z tips the top over to the right, and x tips the front up. As before, a ' is the "
     "other way.",
     "y y' z z' x x'", NULL},
    {"The sledgehammer",
     "A sequence is a few moves made in order. This one does nearly all the work: F' and UL each "
     "bring a centre down to the front, and F and UL' each take one up.\n\nTry it on your own "
     "skewb too: six times over, and all is as it "
     "was.",
     "F' UL F UL'", NULL},
    {0},
};

const Wording skewb_wording = {skewb_words, describe_hold_by_centres, exercises, cube_face_order};
