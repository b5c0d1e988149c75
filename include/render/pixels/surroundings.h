/* What lies behind the puzzle in the 3D view: its shadow, the arrow of a hint, and the letters. */
#pragma once

#include "render/pixels/context.h"

/* The scene is that of the resting puzzle. Everything stays within the bounds, in pixels. */
void draw_surroundings(const DrawContext *context, const Scene *scene, const Projection *projection,
                       Box bounds);
