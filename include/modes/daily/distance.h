/* The searches behind a problem's hints and its review. They are slow enough for the background. */
#pragma once

#include "modes/daily/problem.h"
#include "search/search.h"

/* Distances up to this one are always proven. */
enum { EXACT_DISTANCE = 12 };

/* Replaces a route from solved with a shorter one to the same place, where it finds one. Returns
 * whether the route is then proven to be a shortest. */
bool route_shorten(const Puzzle *cube, Alg *route, const SearchControl *control);

/* Finds the shortest solution that shares the most opening moves with the player's, and returns the
 * number of moves that they share. */
size_t line_review(const Puzzle *cube, const Problem *problem, const Alg *line,
                   const SearchControl *control, Alg *shortest);
