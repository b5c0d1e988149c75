/* The top layer of a 3x3 from above, with its sides folded out: how sheets of algorithms draw it.
 */
#pragma once

#include "render/picture.h"

/* As large as fits, in the middle of the area. Of the marks, only MARK_GREY counts. */
void draw_last_layer(Canvas *canvas, Rect area, const Puzzle *puzzle, const State *state,
                     const Marks *marks);
