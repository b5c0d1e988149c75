/* Capitals and digits drawn as lines, so that a picture needs no font file. */
#pragma once

#include "render/pixels/drawing.h"

/* `height` is that of a capital, from the middle of its top line to the middle of its bottom one.
 * Besides letters and digits there are `. : + ! ?`; anything else is a space. */
void draw_lettering(VectorDrawing *drawing, const char *text, Point middle, float height,
                    Rgba colour);

float lettering_width(const char *text, float height);
