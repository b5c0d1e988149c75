/* Pictures made of characters, in two styles: coloured blocks, and ASCII strokes. */
#pragma once

#include "render/scene/renderer.h"

extern const Renderer cell_solid, cell_net, cell_face, cell_last_layer;

/* See net_free_corner(). */
Rect cell_net_free_corner(const View *view);
