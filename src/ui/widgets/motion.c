#include "ui/widgets/motion.h"

#include <string.h>

Motion motion_at(const Puzzle *puzzle, const State *state)
{
    return (Motion){.puzzle = puzzle, .shown = *state};
}

/* How much of a move is left: 1 at first, just under 0 as it overshoots, and then 0. */
static float spring_remainder(float progress)
{
    /* A little under critical damping: a quarter turn overshoots by under two degrees. */
    const float damping = 0.78F, stiffness = 7.2F;
    if (progress >= 1)
        return 0;
    float decay = damping * stiffness, ringing = stiffness * sqrtf(1 - damping * damping);
    return expf(-decay * progress) *
           (cosf(ringing * progress) + decay / ringing * sinf(ringing * progress));
}

static void start_next(Motion *motion)
{
    motion->moving = motion->queued > 0;
    if (!motion->moving)
        return;
    Move move = motion->queue[0];
    memmove(motion->queue, motion->queue + 1, --motion->queued * sizeof(Move));
    state_turn(motion->puzzle, &motion->shown, move);
    motion->from = (Pose){.layers = move, .angle = -move_angle(motion->puzzle, move)};
}

void motion_advance(Motion *motion, Milliseconds now)
{
    const float whole = 0.999F; /* Rounding must not leave a last sliver for another frame. */
    if (!motion->moving || now <= motion->updated)
        return;
    motion->progress += motion->rate * (float)(now - motion->updated);
    motion->updated = now;
    while (motion->moving && motion->progress >= whole) {
        motion->progress = fmaxf(0, motion->progress - 1);
        start_next(motion);
    }
}

void motion_finish(Motion *motion)
{
    while (motion->moving)
        start_next(motion);
}

static void set_pace(Motion *motion, Milliseconds now, Milliseconds duration)
{
    motion->updated = now;
    if (duration > 0)
        motion->rate = ((float)(1 + motion->queued) - motion->progress) / (float)duration;
    else
        motion_finish(motion);
}

void motion_add(Motion *motion, Move move, Milliseconds now, Milliseconds duration)
{
    motion_advance(motion, now);
    if (motion->queued == MAX_QUEUED_MOVES)
        start_next(motion);
    motion->queue[motion->queued++] = move;
    if (!motion->moving) {
        motion->progress = 0;
        start_next(motion);
    }
    set_pace(motion, now, duration);
}

void motion_settle(Motion *motion, Pose from, Milliseconds now, Milliseconds duration)
{
    motion_finish(motion);
    motion->from = from;
    motion->moving = true;
    motion->progress = 0;
    set_pace(motion, now, duration);
}

Pose motion_pose(const Motion *motion, bool sprung)
{
    if (!motion->moving)
        return (Pose){0};
    float left = sprung ? spring_remainder(motion->progress) : 1 - motion->progress;
    return (Pose){motion->from.layers, motion->from.angle * left,
                  .tilt = vec3_scale(motion->from.tilt, left)};
}

Milliseconds motion_end(const Motion *motion)
{
    float moves_left = (float)(1 + motion->queued) - motion->progress;
    return motion->updated +
           (motion->moving ? (Milliseconds)ceilf(moves_left / motion->rate - 0.01F) : 0);
}

PlaceId motion_destination(const Motion *motion, PlaceId place)
{
    for (int i = 0; i < motion->queued; i++)
        place = move_landing(motion->puzzle, motion->queue[i], place);
    return place;
}
