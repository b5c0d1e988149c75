/* The pyraminx's moves and holds in plain words. */
#include "teach/wording.h"

#include "model/move.h"
#include "puzzles/pyraminx/pyraminx.h"

static const struct {
    const char *name, *clockwise, *anticlockwise;
} corners[] = {
    [PYRAMID_AXIS_U] = {"top", "to the left", "to the right"},
    [PYRAMID_AXIS_L] = {"left", "down", "up"},
    [PYRAMID_AXIS_R] = {"right", "up", "down"},
    [PYRAMID_AXIS_B] = {"back", "over to the left", "over to the right"},
};

static void pyramid_words(const Puzzle *puzzle, Move move, Text *text)
{
    const char *corner = corners[move.axis].name;
    const char *way = move_steps(puzzle, move) == 1 ? corners[move.axis].clockwise
                                                    : corners[move.axis].anticlockwise;
    if (move_is_rotation(puzzle, move))
        text_printf(text, "whole pyramid %s, round its %s tip", way, corner);
    else if (move.first == TIP_LAYER)
        text_printf(text, "%s %s %s", corner, move.last == TIP_LAYER ? "tip" : "corner", way);
    else
        text_printf(text, "layer under the %s tip %s", corner, way);
}

static void describe_hold(const Puzzle *puzzle, const State *state, Text *text)
{
    text_printf(text, "the top tip showing %s in front and %s on the right",
                colour_name_at(puzzle, state, PYRAMID_FACE_F, 0, 0),
                colour_name_at(puzzle, state, PYRAMID_FACE_R, 0, 0));
}

static const Exercise pyramid_exercises[] = {
    {"A letter is a turn",
     "Stand it with one side facing you: in the pictures, the one from L to R. You turn its "
     "corners, two layers deep.\n\nR means: turn the Right corner one step clockwise, as if you "
     "were looking straight at its point. From where you are, it goes up.\n\nR' (say \"R prime\") "
     "is the other way.",
     "R R'", NULL},
    {"Up, Left and Back",
     "These are also clockwise as if you faced their points.\n\nU, the Upper corner, goes to the "
     "left. L, the Left corner, comes down. B, the Back corner, goes over to the left.\n\nOn the "
     "flat map, the letters name sides instead: Front, Left, Right and Down.",
     "U U' L L' B B'", NULL},
    {"Tips, and the whole pyramid",
     "A small letter turns the tip alone, the same way as its capital: u, r, l and b.\n\nA v after "
     "a capital, as in Uv, turns the whole "
     "pyramid about that corner: you only change how you hold it.",
     "u u' r r' l l' b b' Uv Uv'", NULL},
    {"Your first sequence",
     "A sequence is a few moves made in order, from left to right. It changes a few pieces and "
     "puts the rest back, so always finish it, and never change your hold halfway.",
     "R U' R'", NULL},
    {0},
};

static const FaceHold face_order[] = {
    {PYRAMID_FACE_F, -1, "Stand it on any face, with a face toward you. That one is the front.",
     "top tip upward"},
    {PYRAMID_FACE_R, -1,
     "Keep the same top, and turn it so that the face on the right comes toward you.",
     "top tip upward"},
    {PYRAMID_FACE_L, -1, "Turn it the same way again. The front is now on your right.",
     "top tip upward"},
    {PYRAMID_FACE_D, -1,
     "Stand it on the first face that you entered, with its old bottom toward you.",
     "front face underneath"},
};

const Wording pyraminx_wording = {pyramid_words, describe_hold, pyramid_exercises, face_order};
