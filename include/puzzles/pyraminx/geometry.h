/* A tetrahedron that turns about its corners. A sticker's edge is one unit long. */
#pragma once

#include "model/geometry.h"

enum { TIP_LAYER, CENTRE_LAYER, BASE_LAYER };

Geometry pyramid_geometry;
