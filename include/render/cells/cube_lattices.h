/* Lattices of the 3D view for any puzzle that is shaped like a cube. */
#pragma once

#include "render/cells/lattice.h"

#define EIGHTHS(count) ((float)(count) / 8)

/* One unit right, down and back, from the top left corner of the front. */
Vec3 lattice_cube_edges(const Puzzle *puzzle, Vec3 edges[LATTICE_EDGES]);

/* Seen corner on. A level edge goes `across` columns and `drop` rows, an upright one `tall`. */
Lattice lattice_isometric(float across, float drop, float tall, float seam);

/* The front is a true square, as a cube is drawn by hand. The eye takes that for the near side, so
 * from below it does not turn inside out into a room, as a cube seen corner on does. */
Lattice lattice_square_on_in_blocks(float columns);
Lattice lattice_square_on_in_ascii(float columns);

void lattice_look_from_below(Lattice *lattice);
