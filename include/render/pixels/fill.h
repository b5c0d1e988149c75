/* From shapes to pixels, with smooth edges. */
#pragma once

#include "render/pixels/drawing.h"

/* Draws on an image that has just been reset, whose top left corner is at `origin` in the drawing.
 */
void fill_drawing(Image *image, const VectorDrawing *drawing, Point origin);
