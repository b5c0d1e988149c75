/* Wings are the edge pieces of a big cube that lie off an edge's middle. The 24 that are equally
 * far from the corners can only exchange places with each other, and are called a ring here.
 *
 * Rings are paired from the middle of the edges outward. So each wing has to match its neighbour on
 * the side toward the middle. In the innermost ring of an even cube, two wings are each other's
 * neighbour. */
#pragma once

#include "notation/alg.h"

enum { RING_SIZE = 24, OUTER_TURNS = 18 };

/* Each of a ring's 24 positions has two stickers. The first sticker of one position always moves to
 * the first of another. */
typedef struct {
    const Puzzle *puzzle;
    int layer; /* From 1, beside the corners. */
    PlaceId wings[RING_SIZE][2], neighbours[RING_SIZE][2];
    uint8_t position_of[MAX_PLACES];
} Ring;

/* The wing at `from` goes to `to`, that one to `spare`, and that one to `from`. */
typedef struct {
    uint8_t from, to, spare;
} WingCycle;

typedef bool CycleTest(const Ring *ring, const State *state, WingCycle cycle);

int innermost_ring(const Puzzle *puzzle);
Ring ring_of(const Puzzle *puzzle, int layer);

/* The innermost ring with an unmatched wing; false where every edge is whole. */
bool ring_unfinished(const Puzzle *puzzle, const State *state, Ring *ring);

uint8_t ring_position(const Ring *ring, int face, int row, int column);

/* The other position on the same edge. */
uint8_t ring_mate(const Ring *ring, int position);

/* Whether the wing at `from` would match the neighbour at `to`. */
bool wing_fits(const Ring *ring, const State *state, int from, int to);
int ring_unmatched_edges(const Ring *ring, const State *state);

/* Whether the cycle matches more wings, or as many and brings more to their own edge. */
bool cycle_helps(const Ring *ring, const State *state, WingCycle cycle);

/* The wing that a sequence moves may lie in the upper half of its edge or in the lower, so each
 * sequence has two forms. */
enum { HALVES = 2 };

typedef struct {
    /* For each form, the positions where the sequence wants its three wings. One may be listed more
     * than once. */
    WingCycle starts[HALVES];
    CycleTest *test;
    const Move *previous; /* The setup will not begin with these layers. May be NULL. */
} SetupGoal;

/* Finds the fewest turns of outer faces that bring three wings which pass the test to one of the
 * goal's starts, and adds them to `setup`. Returns the index of that start, or -1 where no three
 * pass. */
int ring_find_setup(const Ring *ring, const State *state, const SetupGoal *goal, Alg *setup);
