/* The six ways in which the searches look at the cube that they are to solve. */
#pragma once

#include "puzzles/cube/three/tables.h"

enum { VIEWS = SENSES * AXES };

typedef struct {
    Cube cubes[SENSES][AXES];
} Views;

Views views_of_state(const Puzzle *puzzle, const State *state);

/* One view, after a turn is added at one end of the solution. The direct views follow turns at the
 * front, and the inverse views turns at the back. */
static inline Cube view_after(const Views *views, Sense sense, int axis, End end, int turn)
{
    Cube view = views->cubes[sense][axis];
    Cube effect = three_tables.turns[sense][axis][turn];
    return (end == FRONT) == (sense == DIRECT) ? cube_then(view, effect) : cube_then(effect, view);
}

static inline void views_turn(Views *views, End end, int turn)
{
    for (Sense sense = DIRECT; sense < SENSES; sense++)
        for (int axis = 0; axis < AXES; axis++)
            views->cubes[sense][axis] = view_after(views, sense, axis, end, turn);
}

/* What is left to solve once the solution has this start and this ending. It is inline so that it
 * uses the vectors of the search that calls it. */
static inline Views views_after(const Views *views, const Path *path)
{
    Views after = *views;
    for (int i = 0; i < path->counts[FRONT]; i++)
        views_turn(&after, FRONT, path_turn(path, i));
    for (int i = path_length(path); i-- > path->counts[FRONT];)
        views_turn(&after, BACK, path_turn(path, i));
    return after;
}

/* The first turns that a search of this view has to try. For most cubes that is all of them. On a
 * symmetric cube some turns lead to equivalent positions, and only the lowest of those is needed; a
 * view that is the same as an earlier one needs none. */
uint32_t view_first_turns(const Views *views, Sense sense, int axis);

/* Lower bounds from the filters, on the turns that each of these takes. */
typedef struct {
    int views[SENSES][AXES]; /* Make that view a domino. */
    int nearest;             /* Make any of them one. */
    int solution;
} DominoBounds;

DominoBounds domino_bounds(const Views *views);
