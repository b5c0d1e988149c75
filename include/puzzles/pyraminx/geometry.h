/* A tetrahedron that turns about its corners. A sticker's edge is one unit long. */
#pragma once

#include "model/geometry.h"

enum { PYRAMID_FACE_F, PYRAMID_FACE_L, PYRAMID_FACE_R, PYRAMID_FACE_D };
enum { PYRAMID_AXIS_U, PYRAMID_AXIS_L, PYRAMID_AXIS_R, PYRAMID_AXIS_B };
enum { TIP_LAYER, CENTRE_LAYER, BASE_LAYER };

Geometry pyramid_geometry;
