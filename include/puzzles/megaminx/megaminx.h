/* The parts of the megaminx's descriptor, each in the file of its name. */
#pragma once

#include "model/descriptor.h"

/* The top and the five faces round it, each of which has an axis; then the five round the bottom,
 * and the bottom. A state's text has one letter a face: U F R A C L B E G H I D. */
enum {
    MINX_U,
    MINX_F,
    MINX_R,
    MINX_BR,
    MINX_BL,
    MINX_L,
    MINX_B,
    MINX_DR,
    MINX_FR,
    MINX_FL,
    MINX_DL,
    MINX_D,
    MINX_FACES
};

Geometry megaminx_geometry;

/* Turns all of the puzzle but one face, as R++ and D++ do: `steps` clockwise as seen from the face
 * opposite that one. */
Move megaminx_turn_all_but(const Puzzle *puzzle, int face, int steps);

extern const struct Notation megaminx_notation;
extern const struct Controls megaminx_controls;
extern const struct Wording megaminx_wording;
extern const struct Method megaminx_method;
extern const struct Appearance megaminx_appearance;
