/* A time in large, smooth digits. */
#pragma once

#include "render/canvas.h"

/* As draw_digits(). False, having drawn nothing, where the area is too small or the colour of the
 * terminal's text cannot be guessed. */
bool draw_digits_in_pixels(Canvas *canvas, Rect area, Pen pen, const char *text,
                           const char *sample);
