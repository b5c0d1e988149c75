/* The fields of an Appearance that all puzzles shaped like a cube share. */
#pragma once

#include "puzzles/cube/geometry.h"

#define CUBE_SHAPE_APPEARANCE                                                                      \
    .hinges = {[FACE_F] = FACE_F, [FACE_U] = FACE_F, [FACE_D] = FACE_F,                            \
               [FACE_L] = FACE_F, [FACE_R] = FACE_F, [FACE_B] = FACE_R},                           \
    .resting = {.round = 0.62F, .above = 0.52F}
