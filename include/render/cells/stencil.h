/* Faces laid out cell by cell, for a net whose sloping stickers would be too small to scale.
 *
 * A stencil is one face as it stands in a state's text: rows of equal length, each ended by a
 * newline. The cells of its first sticker are `a`, those of the second `b`, and so on, each a
 * rectangle. A face that the net turns to point the other way gets it upside down. */
#pragma once

#include "render/scene/net.h"

Point stencil_size(const char *stencil);

/* For a net that is not in rows: moves its faces onto the grid of cells, and their letters onto
 * their centres. */
void stencil_align(const char *stencil, Net *net);

/* Gives the stickers in a scene of that net their rectangles. */
void stencil_apply(const char *stencil, const Net *net, Scene *scene);
