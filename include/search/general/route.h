/* Turns a way to the goal that the search has found into a solution. */
#pragma once

#include "search/general/solutions.h"
#include "search/general/starts.h"
#include "search/general/walk.h"

typedef struct {
    const Start *start;
    const Path *normal, *inverse; /* The second is empty but for NISS. */
    Move finish;                  /* The AUF at the end. */
} Route;

/* Whether it is just a shorter solution with moves added: it passes through the goal on the way,
 * its last move is not needed, or its first is a turn of U that would have been free. */
bool route_is_padded(const Target *target, const Route *route);

/* A length beyond which every route from these starts is padded, as when just a tip is twisted. It
 * is LONGEST_SEARCH or more where there is none. */
int route_longest_unpadded(const Target *target, const Starts *starts);

Solution route_solution(const Target *target, const Route *route);
