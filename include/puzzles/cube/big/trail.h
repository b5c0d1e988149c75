/* What a beam search remembers: the positions that it has had, and every way that led to each.
 *
 * A phase looks at only some of the pieces, so ways that are all the same to it leave different
 * cubes. It follows such a position only once, but hands on all the ways to its goal, as the next
 * phase is the shorter for having a choice. */
#pragma once

#include "puzzles/cube/big/line.h"
#include "puzzles/cube/big/move_set.h"

enum { NO_MOVE = MOST_MOVES };

/* A move from a node, or NO_MOVE and the number of a start. */
typedef struct {
    uint32_t from;
    uint8_t move;
    uint8_t length; /* Of the line so far. */
} Arrival;

typedef struct Trail Trail;

/* `width` is the most nodes that are added for each length. */
Trail *trail_create(int width);
void trail_free(Trail *trail);

/* Makes the next call for this position quicker, if it is some time later. */
void trail_prefetch(const Trail *trail, uint64_t hash);

/* Whether a position is new: neither a node, nor offered before at this length. Where it is not,
 * the arrival is noted as another way to it. */
bool trail_offer(Trail *trail, uint64_t hash, Arrival arrival);

/* Makes an offered position a node. Nodes are numbered from 0. */
void trail_add_node(Trail *trail, uint64_t hash, Arrival arrival);
void trail_add_goal(Trail *trail, Arrival arrival);

typedef struct {
    const Puzzle *seven;
    const MoveList *list;
    const BigLines *starts;
    int wanted, longest;
} TrailRequest;

/* The shortest lines to a goal. */
BigLines trail_lines(const Trail *trail, const TrailRequest *request);
