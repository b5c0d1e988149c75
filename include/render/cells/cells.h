/* Pictures made of characters, in two styles: coloured blocks, and ASCII strokes. */
#pragma once

#include "render/scene/renderer.h"

extern const Renderer cell_solid, cell_net, cell_face, cell_last_layer;

/* Whether the 3D view is so small that the faces which recede cannot be read. */
bool cell_solid_is_cramped(const View *view);

/* Whether a sticker of the net has room for a mark beside its colour's letter. */
bool cell_net_holds_two_signs(const View *view);

/* Whether the net does not fit, or only with no room for seams and signs. */
bool cell_net_is_cramped(const View *view);
