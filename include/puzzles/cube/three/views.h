/* The six ways in which the searches look at the cube that they are to solve. */
#pragma once

#include "puzzles/cube/three/tables.h"

typedef struct {
    Cube cubes[SENSES][AXES];
} Views;

Views views_of_state(const Puzzle *puzzle, const State *state);

/* The turns with which a search of a view need begin. For most cubes that is all of them, but of
 * turns that a pattern's symmetry makes alike it is the lowest, and none where an earlier view is
 * alike. */
uint32_t view_first_turns(const Views *views, Sense sense, int axis);

/* The fewest turns that can do each thing, as far as the filters know. */
typedef struct {
    int views[SENSES][AXES]; /* Make that view a domino. */
    int nearest;             /* Make any of them one. */
    int solution;
} DominoBounds;

DominoBounds domino_bounds(const Views *views);
