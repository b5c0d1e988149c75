/* Moves to be made on a real puzzle. */
#pragma once

#include "notation/alg.h"
#include "render/canvas.h"

/* Draws them at the top of the area in a centred block of lines of even length, and returns the
 * rows used. No moves are drawn as an ellipsis, for while they are being found. */
int draw_scramble_banner(Canvas *canvas, Rect area, const char *moves);
int draw_moves_banner(Canvas *canvas, Rect area, const Puzzle *puzzle, const Alg *moves);
