/* What either view shows, and what the two share in making a sketch of it. */
#pragma once

#include "render/sketch.h"

typedef struct {
    const Puzzle *puzzle;
    const State *state;
    const Marks *marks;
    const Look *look;
} Subject;

/* Adds a place's sticker with its colour, letter and marks, for the caller to give it a shape. */
Facet *subject_add_sticker(Sketch *sketch, const Subject *subject, PlaceId place, Light light);

/* The way that a place sets off when its layer turns by a positive angle, within its face. It is
 * as long as the place's speed; nothing where the face only spins. */
Vec3 place_heading(const Puzzle *puzzle, PlaceId place, int axis);

/* The same for a move; nothing where the move leaves the place alone, or for NO_PLACE. */
Vec3 place_travel(const Puzzle *puzzle, int place, Move move);
