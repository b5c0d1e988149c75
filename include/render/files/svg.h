/* A drawing as an SVG file, with a see-through background. */
#pragma once

#include "render/canvas.h"
#include "render/pixels/drawing.h"

/* Adds the file's text. `area` is the part of the drawing that it shows, in pixels. */
void svg_encode(const VectorDrawing *drawing, Rect area, Text *text);
