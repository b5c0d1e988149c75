/* The megaminx's moves and holds in plain words. */
#include "teach/wording.h"

#include "notation/spelling.h"
#include "puzzles/megaminx/megaminx.h"

#include <stdlib.h>

/* For a turn of the face by so many steps. Unless it says otherwise, as that face is seen. */
static const char *way_of(int face, int steps)
{
    if (face == MINX_U || face == MINX_D)
        return (steps > 0) == (face == MINX_U) ? "to the left" : "to the right";
    if (face == MINX_R || face == MINX_L)
        return (steps > 0) == (face == MINX_R) ? "up" : "down";
    return steps > 0 ? "clockwise" : "anticlockwise";
}

static void megaminx_words(const Puzzle *puzzle, Move move, Text *text)
{
    Spelling spelling = spelling_by_face(puzzle, move_with_amount(puzzle, move, move.amount));
    int face = spelling_face(puzzle, spelling);
    const char *name = puzzle->faces[face].name, *way = way_of(face, spelling.amount);
    const char *twice = abs(spelling.amount) == 2 ? " twice" : "";
    if (move_is_rotation(puzzle, move) && face == MINX_U)
        text_printf(text, "whole puzzle %s%s", way, twice);
    else if (move_is_rotation(puzzle, move))
        text_printf(text, "whole puzzle round the %s, %s to the top", name,
                    puzzle->faces[face_landing(puzzle, move_inverse(move), MINX_U)].name);
    else
        text_printf(text, "%s%s%s %s%s",
                    move.first < move.last ? "2 layers at the "
                    : spelling.to          ? "layer under the "
                                           : "",
                    name, face == MINX_U || face == MINX_F || face == MINX_D ? "" : " face", way,
                    twice);
}

static const Exercise exercises[] = {
    {"A letter is a turn",
     "Stand it on a face, with one of the five faces round the top toward you. In the pictures, "
     "that one is marked F.\n\nR means: turn the face on the Right one click clockwise, as if you "
     "were looking straight at it. Its front goes up. R' (say \"R prime\") is the other way.",
     "R R'", NULL},
    {"Up, Front and Left",
     "U is the Up face, the top. Clockwise, its front goes to the left. F is the Front, and L is "
     "on the Left.\n\nA letter names a face as you hold the puzzle now, never a colour.",
     "U U' F F' L L'", NULL},
    {"Two clicks",
     "Five clicks make a whole turn, so there is no half turn. U2 is two clicks clockwise, and U2' "
     "is two clicks the other way. They are not the same.",
     "U2 U2'", NULL},
    {"Faces with two letters",
     "Under the front are FR and FL: Front Right and Front Left. Behind the top are BR and BL, "
     "Back Right and Back Left.\n\nOut of sight are DR and DL (Down Right and Down Left), B at the "
     "Back and D, the bottom. Each turns clockwise as you face it.",
     "FR FR' FL FL'", NULL},
    {"Turning the whole puzzle",
     "Sometimes you only change how you hold it. y takes the front to the left. A face with a v, "
     "as in Rv, turns the whole puzzle the way that face would go.\n\nIn the middle of a sequence, "
     "never change your hold.",
     "y y' Rv Rv'", NULL},
    {0},
};

#define NEXT_FACE(colour)                                                                          \
    "Keep the same top, and bring the face on the right toward you (usually " colour ")."

static const FaceHold face_order[MINX_FACES] = {
    {MINX_U, MINX_F, "Look at the white face, with a flat side upward and green beyond that side.",
     NULL},
    {MINX_F, MINX_U, "Now put the white face on top, and look at the green one.", NULL},
    {MINX_R, MINX_U, NEXT_FACE("red"), NULL},
    {MINX_BR, MINX_U, NEXT_FACE("blue"), NULL},
    {MINX_BL, MINX_U, NEXT_FACE("yellow"), NULL},
    {MINX_L, MINX_U, NEXT_FACE("purple"), NULL},
    {MINX_B, MINX_D,
     "Turn it over, with white on the bottom. Look at the face opposite green (usually lime).",
     NULL},
    {MINX_DR, MINX_D, NEXT_FACE("pink"), NULL},
    {MINX_FR, MINX_D, NEXT_FACE("cream"), NULL},
    {MINX_FL, MINX_D, NEXT_FACE("sky blue"), NULL},
    {MINX_DL, MINX_D, NEXT_FACE("orange"), NULL},
    {MINX_D, MINX_B, "Look at the face opposite white, with the one opposite green above it.",
     NULL},
};

const Wording megaminx_wording = {megaminx_words, describe_hold_by_centres, exercises, face_order};
