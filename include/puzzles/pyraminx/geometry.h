/* A tetrahedron that turns about its corners. A sticker's edge is one unit long. */
#pragma once

#include "model/geometry.h"

Geometry pyramid_geometry;
