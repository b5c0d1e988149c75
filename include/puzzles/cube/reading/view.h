/* A small cube's stickers as they would lie after some rotations, without making those. Methods
 * that ignore the centres are read by looking for their shapes in every holding. */
#pragma once

#include "teach/step.h"

typedef struct {
    const Puzzle *puzzle;
    const State *state;
    int undoing; /* The inverse of the holding. */
} HeldView;

/* The sticker at a place, which counts row by row through the faces. */
static inline int view_sticker(const HeldView *view, int place)
{
    return view->state->stickers[place_as_held(view->puzzle, view->undoing, (PlaceId)place)];
}

/* Whether the places that come before a -1 are all one colour. */
bool view_is_one_colour(const HeldView *view, const int *places);

#define ONE_COLOUR(view, ...) view_is_one_colour(view, (const int[]){__VA_ARGS__, -1})

/* How many steps are done in a view, with the first colour at its bottom. */
typedef int StepsInView(const HeldView *view, int first_colour);

/* The most steps that are done in any holding; and where `holding` is not NULL, the one with the
 * fewest rotations that shows so many. */
int most_steps_in_view(const Teacher *teacher, const State *state, StepsInView *steps,
                       int *holding);
