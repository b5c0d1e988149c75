/* A cube's moves and holds in plain words. */
#include "teach/wording.h"

#include "model/move.h"
#include "puzzles/cube/cube.h"

#include <stdlib.h>

typedef struct {
    const char *near, *far; /* The sides at the axis's tip and at its other end. */
    const char *clockwise, *anticlockwise;
    const char *middle; /* An odd cube's middle layer. */
} AxisWords;

static const AxisWords cube_axes[] = {
    [AXIS_R] = {"right", "left", "up", "down", "middle column"},
    [AXIS_U] = {"top", "bottom", "to the left", "to the right", "middle row"},
    [AXIS_F] = {"front", "back", "clockwise", "anticlockwise", "middle layer"},
};

static const char *cube_way(const Puzzle *puzzle, Move move, bool is_back)
{
    static const char *const half_rotations[] = {"over, front to back", "round, half a turn",
                                                 "over, left to right"};
    if (abs(move.amount) == 2)
        return move_is_rotation(puzzle, move) ? half_rotations[move.axis] : "half a turn";
    bool clockwise = move_steps(puzzle, move) == 1;
    /* "Clockwise" would leave open which side the back is seen from. */
    if (is_back)
        return clockwise ? "over to the right" : "over to the left";
    return clockwise ? cube_axes[move.axis].clockwise : cube_axes[move.axis].anticlockwise;
}

static void cube_words(const Puzzle *puzzle, Move move, Text *text)
{
    int far_layer = puzzle->layer_count - 1;
    bool is_far = move.first > far_layer - move.last;
    const char *side = is_far ? cube_axes[move.axis].far : cube_axes[move.axis].near;
    const char *way = cube_way(puzzle, move, is_far && move.axis == AXIS_F);
    int first = 1 + (is_far ? far_layer - move.last : move.first);
    int last = first + move.last - move.first;
    if (move_is_rotation(puzzle, move))
        text_printf(text, "whole cube %s", way);
    else if (last == 1)
        text_printf(text, "%s%s %s", side, move.axis == AXIS_R ? " side" : "", way);
    else if (first == 1)
        text_printf(text, "%d %s layers %s", last, side, way);
    else if (first == last && 2 * move.first == far_layer)
        text_printf(text, "%s %s", cube_axes[move.axis].middle, way);
    else if (first == last)
        text_printf(text, "%s %s layer %s", first == 2 ? "2nd" : "3rd", side, way);
    else
        text_printf(text, "%s layers %d-%d, %s", side, first, last, way);
}

/* Without fixed centres, the two stickers are a corner's. */
static void describe_hold(const Puzzle *puzzle, const State *state, Text *text)
{
    int last = puzzle->layer_count - 1;
    if (puzzle->has_anchors)
        describe_hold_by_centres(puzzle, state, text);
    else
        text_printf(text, "the top front right corner showing %s on top and %s in front",
                    colour_name_at(puzzle, state, FACE_U, last, last),
                    colour_name_at(puzzle, state, FACE_F, 0, last));
}

static bool has_inner_layers(const Puzzle *puzzle)
{
    return puzzle->layer_count > 3;
}

static bool slices_in_the_middle(const Puzzle *puzzle)
{
    return has_inner_layers(puzzle) && puzzle->layer_count % 2 == 1;
}

static const Exercise cube_exercises[] = {
    {"A letter is a turn",
     "Hold the cube still, with one side facing you. That side is the front, and its letter is "
     "F.\n\nR means: give the Right side a quarter turn clockwise, as if you were looking straight "
     "at it. From where you are, its front goes up.\n\n"
     "R' (say \"R prime\") is the same turn the other way.",
     "R R'", NULL},
    {"Up and Front",
     "U is the Up side, the top. Clockwise from above, its front row goes to the left.\n\nF is the "
     "Front, and turns like the hands of a clock.\n\nA letter names a side as you hold the cube "
     "now, never a colour.",
     "U U' F F'", NULL},
    {"Left, Down and Back",
     "These are also clockwise as if you faced them, so from where you are they look backwards.\n\n"
     "L, the Left side, comes down. D, the Down side, goes to the right. B, the Back, goes over to "
     "the left.",
     "L L' D D' B B'", NULL},
    {"Half turns",
     "A 2 after a letter means two quarter turns. Either way round gives the same result.", "R2 U2",
     NULL},
    {"Turning the whole cube",
     "Sometimes you only change how you hold it. That has letters too: x turns the whole cube the "
     "way of R, y the way of U, and z the way of F.\n\nIn the middle of a sequence, never change "
     "your hold.",
     "y y' x x' z z'", NULL},
    {"Wide turns and inner layers",
     "Rw (\"R wide\") takes the two right layers together; 3Rw would take three.\n\n2R takes the "
     "second layer from the right alone. Do not mix it up with R2, a half turn. Every letter works "
     "the same way.",
     "Rw Rw' 2R 2R'", has_inner_layers},
    {"The middle layers",
     "The three layers through the very middle have letters of their own.\n\nM lies between L and "
     "R, and turns the way of L. E lies flat, and turns the way of D. S lies between F and B, and "
     "turns the way of F.",
     "M M' E E' S S'", slices_in_the_middle},
    {"Your first sequence",
     "A sequence is a few moves made in order, from left to right. It changes a few pieces and "
     "puts the rest back, so always finish it, however messy it looks halfway.\n\nTry this one six "
     "times over, and all is as it was.\n\nIf a sequence starts by undoing your last turn, you may "
     "leave out both.",
     "U R U' R'", NULL},
    {0},
};

const FaceHold cube_face_order[] = {
    {FACE_F, FACE_U, "Hold it any way you like. The face toward you is the front.", NULL},
    {FACE_R, FACE_U,
     "Keep the same top, and turn it so that the face on the right comes toward you.", NULL},
    {FACE_B, FACE_U, "Turn it the same way again. You are now facing the back.", NULL},
    {FACE_L, FACE_U, "Turn it the same way once more. The front is now on your right.", NULL},
    {FACE_U, FACE_B, "Turn it once more, to face the front again. Then tip the top toward you.",
     NULL},
    {FACE_D, FACE_F,
     "Tip it toward you twice more. You are now facing the bottom, with the front on top.", NULL},
};

const Wording cube_wording = {cube_words, describe_hold, cube_exercises, cube_face_order};
