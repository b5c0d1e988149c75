/* Flat convex polygons in space. */
#pragma once

#include "model/puzzle.h"

/* Room for a section through a solid, which can cross every face. */
enum { MAX_POLYGON_CORNERS = MAX_FACES + 4 };

typedef struct {
    Vec3 corners[MAX_POLYGON_CORNERS];
    int count;
} Polygon;

/* The part whose distance along the unit `normal` is at most `distance`. It has no corners where
 * nothing but an edge or a point is left. */
Polygon polygon_clipped(const Polygon *polygon, Vec3 normal, float distance);

/* Where a plane passes through the puzzle's solid, anticlockwise as seen from the unit `normal`. */
Polygon puzzle_section(const Puzzle *puzzle, Vec3 normal, float distance);
