/* From shapes to pixels, with smooth edges. */
#pragma once

#include "render/pixels/drawing.h"

/* Lays a drawing over an image, whose top left corner is at `origin` in the drawing. */
void fill_drawing(Image *image, const VectorDrawing *drawing, Point origin);
