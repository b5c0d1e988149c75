/* Builds a puzzle from a solid and its cuts. */
#pragma once

#include "model/puzzle.h"

/* Describes a solid and its cuts by filling in `faces`, `face_count`, `face_distance` and the axes.
 * `size` tells apart the members of a family, such as the cubes. */
typedef void Geometry(Puzzle *puzzle, int size);

/* For a Geometry: adds an axis whose layers are parted by planes at these distances from the
 * middle, in descending order. Axes without any cut come last. */
void puzzle_add_axis(Puzzle *puzzle, const char *symbol, Vec3 direction, int step_count,
                     const float *cuts, int cut_count);

/* Cuts the faces into stickers, and derives turns, pieces and holdings from them. The result has no
 * `type`, which is enough for building tables. Release it with free(). */
Puzzle *puzzle_of_geometry(Geometry *geometry, int size);
