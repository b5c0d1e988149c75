/* Pictures made of real pixels, for terminals that show images. */
#pragma once

#include "render/pixels/drawing.h"
#include "render/scene/renderer.h"

extern const Renderer pixel_solid, pixel_net, pixel_face;

/* Fills a view's shapes into an image on the canvas, unless the canvas still has that image. */
void pixels_draw(const Renderer *renderer, const View *view, Canvas *canvas);

/* The same for any shapes, which are in pixels from the top left of the canvas. */
void canvas_add_drawing(Canvas *canvas, Rect rect, const VectorDrawing *drawing);
