/* Animation: a queue of moves that the picture has yet to show. Each ends with a slight spring. */
#pragma once

#include "base/date.h"
#include "render/scene/view.h"

enum { MAX_QUEUED_MOVES = 32, TURN_TIME = 200 };

typedef struct {
    const Puzzle *puzzle;
    State shown; /* After the move that is under way. */
    Pose from;   /* How far from `shown` that move began. */
    bool moving;
    float progress; /* Through that move, from 0 to 1, as of `updated`. */
    float rate;     /* Moves a millisecond. */
    Milliseconds updated;
    Move queue[MAX_QUEUED_MOVES];
    int queued;
} Motion;

/* At rest in a state. */
Motion motion_at(const Puzzle *puzzle, const State *state);

void motion_advance(Motion *motion, Milliseconds now);

/* Ends every move at once. */
void motion_finish(Motion *motion);

/* Queues a move, and sets the pace so that all are done `duration` from now. */
void motion_add(Motion *motion, Move move, Milliseconds now, Milliseconds duration);

/* Springs to rest from a pose, with nothing queued. */
void motion_settle(Motion *motion, Pose from, Milliseconds now, Milliseconds duration);

/* Without the spring it turns at an even pace, which a few frames show better. */
Pose motion_pose(const Motion *motion, bool sprung);

/* When it will be at rest. */
Milliseconds motion_end(const Motion *motion);

/* Where the sticker now shown at a place will be once the queue is empty. */
PlaceId motion_destination(const Motion *motion, PlaceId place);
