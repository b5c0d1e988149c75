#include "search/general/comfort.h"

#include "base/number.h"

#include <stdlib.h>

typedef enum { RIGHT, LEFT, TOP, BOTTOM, FRONT, BACK, SIDES } Side;

static const int SIDE_EFFORTS[SIDES] = {
    [RIGHT] = 0, [TOP] = 0, [LEFT] = 3, [FRONT] = 4, [BOTTOM] = 4, [BACK] = 9};

enum {
    EXTRA_STEP = 1,
    EXTRA_LAYER = 2,
    SLICE = 3,
    ROTATION = 2,
    REGRIP = 3,
    CHANGE_OF_HAND = 2,
    WRIST_RANGE = 2 /* Steps between the furthest that a wrist turns one way and the other. */
};

static bool is_from_far_end(const Puzzle *puzzle, Move move)
{
    return move.first > puzzle->axes[move.axis].layer_count - 1 - move.last;
}

/* The side of the puzzle that the turning layers are most nearly on. */
static Side side_of(const Puzzle *puzzle, Move move)
{
    Vec3 at = vec3_scale(puzzle->axes[move.axis].direction, is_from_far_end(puzzle, move) ? -1 : 1);
    const float tie = 0.01F;
    if (fabsf(at.x) + tie > fabsf(at.y) && fabsf(at.x) + tie > fabsf(at.z))
        return at.x > 0 ? RIGHT : LEFT;
    if (fabsf(at.y) + tie > fabsf(at.z))
        return at.y > 0 ? TOP : BOTTOM;
    return at.z > 0 ? FRONT : BACK;
}

Feel comfort_feel(const Puzzle *puzzle, Move move)
{
    int effort = EXTRA_STEP * (abs(move.amount) - 1);
    if (move_is_rotation(puzzle, move))
        return (Feel){.effort = (uint8_t)(effort + ROTATION + (move.axis != puzzle->upright_axis))};
    Side side = side_of(puzzle, move);
    bool is_slice = move_length(puzzle, move) > 1, sideways = side == RIGHT || side == LEFT;
    effort += SIDE_EFFORTS[side] + EXTRA_LAYER * (move.last - move.first);
    /* M lies between the hands. The other slices have to be pushed across the grip. */
    if (is_slice)
        effort += sideways ? SLICE : 3 * SLICE;
    return (Feel){.effort = (uint8_t)effort,
                  .hand = is_slice || !sideways ? NO_HAND
                          : side == RIGHT       ? RIGHT_HAND
                                                : LEFT_HAND,
                  .steps = move.amount,
                  .either_way = 2 * abs(move.amount) == puzzle->step_count};
}

static bool can_turn(const Wrist *wrist, int steps)
{
    int at = wrist->at + steps;
    return max_int(wrist->most, at) - min_int(wrist->least, at) <= WRIST_RANGE;
}

/* Whether it has to let go first. A half turn goes whichever way is free. */
static bool turn_wrist(Wrist *wrist, int steps, bool either_way)
{
    if (either_way && !can_turn(wrist, steps))
        steps = -steps;
    bool regrips = !can_turn(wrist, steps);
    if (regrips)
        *wrist = (Wrist){0};
    wrist->at = (int8_t)(wrist->at + steps);
    wrist->least = (int8_t)min_int(wrist->least, wrist->at);
    wrist->most = (int8_t)max_int(wrist->most, wrist->at);
    return regrips;
}

void grip_turn(Grip *grip, Feel feel)
{
    grip->effort += feel.effort;
    if (feel.hand == NO_HAND)
        return;
    if (turn_wrist(&grip->wrists[feel.hand], feel.steps, feel.either_way))
        grip->effort += REGRIP;
    if (grip->last_hand != NO_HAND && grip->last_hand != feel.hand)
        grip->effort += CHANGE_OF_HAND;
    grip->last_hand = feel.hand;
}

int comfort_effort(const Puzzle *puzzle, const Alg *moves)
{
    Grip grip = {0};
    for (size_t i = 0; i < moves->count; i++)
        grip_turn(&grip, comfort_feel(puzzle, moves->moves[i]));
    return grip.effort;
}
