/* The silhouette of a convex body, in pixels. */
#pragma once

#include "render/scene/scene.h"

/* Its corners run clockwise on the screen. */
typedef struct {
    int count;
    Point corners[3 * MAX_CORNERS];
} Hull;

/* The convex hull of a run of polygons. */
Hull hull_of(const Look *look, const Polygon *first, const Polygon *end);

/* With each side moved out by so many pixels. */
Hull hull_widened(const Hull *hull, float distance);

/* How far a point is beyond the side that it is furthest beyond; negative inside. `outward`, unless
 * NULL, is set to that side's unit normal. */
float hull_clearance(const Hull *hull, Point point, Point *outward);
