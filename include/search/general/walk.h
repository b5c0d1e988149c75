/* One thread's pass through every sequence of a given length, but for those that the pruning tables
 * rule out. */
#pragma once

#include "search/general/pruning.h"

#include <stdatomic.h>

typedef struct {
    uint8_t moves[LONGEST_SEARCH]; /* Their numbers in the set. */
    int count;
    int effort; /* Or 0 where that is not known. */
} Path;

/* What the threads of one pass share. Each of them meets the same branches in the same order, and
 * takes a ticket for the next one that is free. */
typedef struct {
    const Target *target;
    Filters filters;
    const SearchControl *control;
    bool stops_at_goal;     /* Sequences that pass through the goal are not wanted. */
    atomic_int most_effort; /* Sequences that are less pleasant are no longer wanted. */
    atomic_size_t next_ticket;
    atomic_bool cancelled;
} Pass;

typedef struct Walk Walk;

/* Told of each sequence whose end may be the goal, with that position's key. */
typedef void Arrival(void *context, const Path *path, uint64_t key);

Walk *walk_create(Pass *pass, int longest, Arrival *arrival, void *context);
void walk_free(Walk *walk);

/* Whether the next branch is this thread's. */
bool walk_claims(Walk *walk);

/* The threads share out the branches that begin with `shared_moves` moves. With 0, all are this
 * thread's. */
void walk_from(Walk *walk, const Token *start, int length, int shared_moves);
