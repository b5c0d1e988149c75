#include "teach/move_words.h"

#include <stdio.h>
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

static const AxisWords pyramid_axes[] = {
    [PYRAMID_AXIS_U] = {"top", "bottom", "to the left", "to the right", NULL},
    [PYRAMID_AXIS_L] = {"left", "right", "down", "up", NULL},
    [PYRAMID_AXIS_R] = {"right", "left", "up", "down", NULL},
    [PYRAMID_AXIS_B] = {"back", "front", "over to the left", "over to the right", NULL},
};

static MoveWords pyramid_words(const Puzzle *puzzle, Move move)
{
    const AxisWords *axis = &pyramid_axes[move.axis];
    const char *way = move_steps(puzzle, move) == 1 ? axis->clockwise : axis->anticlockwise;
    MoveWords words = {0};
    if (move_is_rotation(puzzle, move))
        snprintf(words.text, sizeof words.text, "whole pyramid %s, round its %s tip", way,
                 axis->near);
    else if (move.first == 0)
        snprintf(words.text, sizeof words.text, "%s %s %s", axis->near,
                 move.last == 0 ? "tip" : "corner", way);
    else
        snprintf(words.text, sizeof words.text, "layer under the %s tip %s", axis->near, way);
    return words;
}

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

static MoveWords cube_words(const Puzzle *puzzle, Move move)
{
    int far_layer = puzzle->layer_count - 1;
    bool is_far = move.first > far_layer - move.last;
    const char *side = is_far ? cube_axes[move.axis].far : cube_axes[move.axis].near;
    const char *way = cube_way(puzzle, move, is_far && move.axis == AXIS_F);
    int first = 1 + (is_far ? far_layer - move.last : move.first);
    int last = first + move.last - move.first;
    MoveWords words = {0};
    char *text = words.text;
    if (move_is_rotation(puzzle, move))
        snprintf(text, sizeof words.text, "whole cube %s", way);
    else if (last == 1)
        snprintf(text, sizeof words.text, "%s%s %s", side, move.axis == AXIS_R ? " side" : "", way);
    else if (first == 1)
        snprintf(text, sizeof words.text, "%d %s layers %s", last, side, way);
    else if (first == last && 2 * move.first == far_layer)
        snprintf(text, sizeof words.text, "%s %s", cube_axes[move.axis].middle, way);
    else if (first == last)
        snprintf(text, sizeof words.text, "%s %s layer %s", first == 2 ? "2nd" : "3rd", side, way);
    else
        snprintf(text, sizeof words.text, "%s layers %d-%d, %s", side, first, last, way);
    return words;
}

MoveWords move_words(const Puzzle *puzzle, Move move)
{
    return puzzle->shape == SHAPE_CUBE ? cube_words(puzzle, move) : pyramid_words(puzzle, move);
}

static const char *colour_at(const Puzzle *puzzle, const State *state, int face, int row,
                             int column)
{
    return sticker_colour_name(puzzle, state->stickers[puzzle_place(puzzle, face, row, column)]);
}

void hold_describe(const Puzzle *puzzle, const State *state, Text *text)
{
    int last = puzzle->layer_count - 1;
    if (puzzle->shape == SHAPE_PYRAMID)
        text_printf(text, "the top tip showing %s in front and %s on the right",
                    colour_at(puzzle, state, PYRAMID_FACE_F, 0, 0),
                    colour_at(puzzle, state, PYRAMID_FACE_R, 0, 0));
    else if (puzzle->layer_count % 2 == 1)
        text_printf(text, "the %s centre on top and the %s in front",
                    colour_at(puzzle, state, FACE_U, last / 2, last / 2),
                    colour_at(puzzle, state, FACE_F, last / 2, last / 2));
    else
        text_printf(text, "the top front right corner showing %s on top and %s in front",
                    colour_at(puzzle, state, FACE_U, last, last),
                    colour_at(puzzle, state, FACE_F, 0, last));
}
