#include "model/move.h"

#include <string.h>

float move_angle(const Puzzle *puzzle, Move move)
{
    return -FULL_TURN * (float)move.amount / (float)puzzle->axes[move.axis].step_count;
}

Move move_with_amount(const Puzzle *puzzle, Move move, int steps)
{
    int whole = puzzle->axes[move.axis].step_count;
    steps %= whole;
    if (2 * steps > whole)
        steps -= whole;
    else if (-2 * steps > whole)
        steps += whole;
    move.amount = (int8_t)steps;
    return move;
}

Move move_rotation(const Puzzle *puzzle, int axis, int steps)
{
    Move move = {.axis = (uint8_t)axis, .last = (uint8_t)(puzzle->axes[axis].layer_count - 1)};
    return move_with_amount(puzzle, move, steps);
}

/* The move's layers and amount, about whichever axis lies along `tip` or against it. */
static Move move_about(const Puzzle *puzzle, Vec3 tip, Move move)
{
    const float parallel = 0.99F;
    move.axis = 0;
    while (fabsf(vec3_dot(tip, puzzle->axes[move.axis].direction)) < parallel)
        move.axis++;
    if (vec3_dot(tip, puzzle->axes[move.axis].direction) > 0)
        return move;
    int far = puzzle->axes[move.axis].layer_count - 1;
    return (Move){move.axis, (uint8_t)(far - move.last), (uint8_t)(far - move.first),
                  (int8_t)-move.amount};
}

Move move_of_face(const Puzzle *puzzle, int face, int first, int last, int steps)
{
    Move move =
        move_about(puzzle, puzzle->faces[face].normal, (Move){0, (uint8_t)first, (uint8_t)last, 1});
    return move_with_amount(puzzle, move, move.amount * steps);
}

bool move_same_layers(Move a, Move b)
{
    return a.axis == b.axis && a.first == b.first && a.last == b.last;
}

ptrdiff_t move_to_merge_with(const Move *moves, size_t count, Move next)
{
    while (count-- > 0 && moves[count].axis == next.axis)
        if (move_same_layers(moves[count], next))
            return (ptrdiff_t)count;
    return -1;
}

bool move_equal(const Puzzle *puzzle, Move a, Move b)
{
    return move_same_layers(a, b) && move_steps(puzzle, a) == move_steps(puzzle, b);
}

bool moves_commute(const Puzzle *puzzle, Move a, Move b)
{
    for (PlaceId place = 0; a.axis != b.axis && place < puzzle->place_count; place++)
        if (move_landing(puzzle, b, move_landing(puzzle, a, place)) !=
            move_landing(puzzle, a, move_landing(puzzle, b, place)))
            return false;
    return true;
}

Move move_mirrored(const Puzzle *puzzle, Move move)
{
    Vec3 tip = puzzle->axes[move.axis].direction;
    tip.x = -tip.x;
    return move_about(puzzle, tip, move_inverse(move));
}

int face_landing(const Puzzle *puzzle, Move rotation, int face)
{
    return puzzle->places[move_landing(puzzle, rotation, puzzle_place(puzzle, face, 0, 0))].face;
}

static int holding_with(const Puzzle *puzzle, const uint8_t landing[MAX_FACES])
{
    for (int holding = 0; holding < puzzle->holding_count; holding++)
        if (memcmp(puzzle->holdings[holding].face_landing, landing, MAX_FACES) == 0)
            return holding;
    return -1;
}

int holding_after(const Puzzle *puzzle, int holding, Move rotation)
{
    uint8_t landing[MAX_FACES] = {0};
    for (int face = 0; face < puzzle->face_count; face++)
        landing[face] =
            (uint8_t)face_landing(puzzle, rotation, puzzle->holdings[holding].face_landing[face]);
    return holding_with(puzzle, landing);
}

int holding_inverse(const Puzzle *puzzle, int holding)
{
    uint8_t landing[MAX_FACES] = {0};
    for (int face = 0; face < puzzle->face_count; face++)
        landing[puzzle->holdings[holding].face_landing[face]] = (uint8_t)face;
    return holding_with(puzzle, landing);
}

Move move_as_held(const Puzzle *puzzle, int holding, Move move)
{
    if (holding == 0)
        return move;
    const Holding *held = &puzzle->holdings[holding];
    Vec3 tip = puzzle->axes[move.axis].direction;
    for (const Move *turn = held->rotations; turn < held->rotations + held->rotation_count; turn++)
        tip = vec3_rotate(tip, puzzle->axes[turn->axis].direction, move_angle(puzzle, *turn));
    return move_about(puzzle, tip, move);
}

PlaceId place_as_held(const Puzzle *puzzle, int holding, PlaceId place)
{
    const Holding *held = &puzzle->holdings[holding];
    for (int i = 0; i < held->rotation_count; i++)
        place = move_landing(puzzle, held->rotations[i], place);
    return place;
}
