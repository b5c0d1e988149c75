/* Whether some moves can turn one pattern into another at all, found without searching. */
#pragma once

#include "search/general/goal.h"

typedef struct Reach Reach;

/* The puzzle must outlive it. */
Reach *reach_create(const Puzzle *puzzle, const Alg *moves, const Pattern *goal);
void reach_free(Reach *reach);

/* The labels are brought home one by one: corners first, and those that several stickers share
 * last. Returns the first that cannot be, or 0 where the moves reach the goal. The pattern must
 * have as many of each label as the goal. */
int reach_obstacle(const Reach *reach, const Pattern *pattern);

/* Numbers the places so that two have the same number just where the moves lead from one to the
 * other. */
void reach_orbits(const Puzzle *puzzle, const Alg *moves, PlaceId orbits[MAX_PLACES]);
