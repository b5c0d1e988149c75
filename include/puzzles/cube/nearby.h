/* Shortest solutions for a cube of any size that is near solved. It needs no table. */
#pragma once

#include "search/search.h"

/* Adds the fewest turns of outer blocks that solve it, where there are at most `max_moves`. Two of
 * them that make a slice are given as that slice. It gives up (SEARCH_CANCELLED) once it has looked
 * on from `effort` positions, each of which takes up to a microsecond. */
SearchStatus nearby_solve(const Puzzle *puzzle, const State *state, int max_moves, int64_t effort,
                          const SearchControl *control, Alg *solution);
