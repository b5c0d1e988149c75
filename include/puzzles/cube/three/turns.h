/* The 18 face turns, numbered `face * 3 + steps - 1`; sets of them as masks; and paths, which grow
 * at both ends. */
#pragma once

#include "model/move.h"

enum { AXES = 3, TURNS_OF_A_FACE = 3, TURNS = 18, LONGEST_PATH = 26 };

/* In octal, a digit a face: B L D F R U. */
enum {
    ALL_TURNS = 0777777,
    CLOCKWISE_TURNS = 0111111,
    HALF_TURNS = 0222222,
    UP_DOWN_TURNS = 0007007,
    /* These keep a cube a "domino": no piece twisted, and the middle layer's edges within it. */
    DOMINO_TURNS = UP_DOWN_TURNS | HALF_TURNS,
};

static inline int turn_face(int turn)
{
    return turn / TURNS_OF_A_FACE;
}

/* 0 for U and D, 1 for R and L, 2 for F and B. */
static inline int turn_axis(int turn)
{
    return turn_face(turn) % AXES;
}

static inline int turn_inverse(int turn)
{
    return turn + 2 - 2 * (turn % TURNS_OF_A_FACE);
}

static inline Move turn_move(const Puzzle *puzzle, int turn)
{
    int steps = turn % TURNS_OF_A_FACE + 1;
    return move_of_face(puzzle, turn_face(turn), 0, 0, steps == 3 ? -1 : steps);
}

static inline uint32_t turns_of_face(int face)
{
    return 07U << TURNS_OF_A_FACE * face;
}

/* The turns worth trying next: not of the same face, and opposite faces in one order only. */
static inline uint32_t turns_after(int turn)
{
    uint32_t face = turns_of_face(turn_face(turn));
    return ALL_TURNS & ~(face | face >> TURNS_OF_A_FACE * AXES);
}

/* A solution can grow at either end. A turn at the FRONT is made on the cube, and comes next in the
 * solution. A turn at the BACK is a pre-move: it is made before the scramble, and so goes just
 * before whatever ending the solution has so far. */
typedef enum { FRONT, BACK, ENDS } End;

static inline End other_end(End end)
{
    return end == FRONT ? BACK : FRONT;
}

typedef struct {
    uint8_t turns[LONGEST_PATH]; /* Filled from the start for the front, and from the end for the
                                    back. */
    uint8_t counts[ENDS];
} Path;

static inline int path_length(const Path *path)
{
    return path->counts[FRONT] + path->counts[BACK];
}

/* Where the turn last added at an end is kept. */
static inline int path_tip(const Path *path, End end)
{
    return end == FRONT ? path->counts[FRONT] - 1 : LONGEST_PATH - path->counts[BACK];
}

static inline void path_add(Path *path, End end, int turn)
{
    path->counts[end]++;
    path->turns[path_tip(path, end)] = (uint8_t)turn;
}

static inline uint32_t path_next_turns(const Path *path, End end)
{
    return path->counts[end] ? turns_after(path->turns[path_tip(path, end)]) : ALL_TURNS;
}

/* The turns in the order in which they solve the cube. */
static inline int path_turn(const Path *path, int index)
{
    return path
        ->turns[index < path->counts[FRONT] ? index : index + LONGEST_PATH - path_length(path)];
}
