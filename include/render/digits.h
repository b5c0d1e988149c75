/* A time in digits that can be read from across a desk. */
#pragma once

#include "render/canvas.h"

/* Draws the text in the middle of the area, as large as fits, and as plain text where no size does.
 * It may hold digits, `.`, `:`, `+` and the letters of DNF. Text that is narrower than `sample` is
 * drawn no larger than that would be, so that a running clock keeps its size. */
void draw_digits(Canvas *canvas, Rect area, Pen pen, const char *text, const char *sample);
