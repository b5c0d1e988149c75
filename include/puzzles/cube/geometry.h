/* A cube of any size, one unit a layer. */
#pragma once

#include "model/geometry.h"

enum { CUBE_FACES = 6, CUBE_AXES = 3, CUBE_STEPS = 4 };

enum { FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B };
enum { AXIS_R, AXIS_U, AXIS_F };

static inline int opposite_face(int face)
{
    return (face + CUBE_AXES) % CUBE_FACES;
}

Geometry cube_geometry;

/* The solid alone, without any axis, for other puzzles of this shape too. */
void cube_add_faces(Puzzle *puzzle, float edge);
