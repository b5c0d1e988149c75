/* A whole method on one page: each step's hold, and for each of its cases a small picture, how to
 * get ready and the sequence. */
#pragma once

#include "render/canvas.h"
#include "teach/guide.h"

enum { EVERY_STEP = -1 };

/* Resets the canvas to this width and whatever height the sheet needs, and draws it in cells.
 * Returns the row on which `sought_step` begins. `only_step` may be EVERY_STEP. */
int sheet_draw(Canvas *canvas, const Guide *guide, const Look *look, int width, int only_step,
               int sought_step);
