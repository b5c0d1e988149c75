/* Cutting a canvas's images along the edges of cells. */
#pragma once

#include "render/canvas.h"
#include "terminal/graphics.h"

/* Those of a part's pixels that lie in these cells. */
ImagePart image_part_within(const ImagePart *part, Rect cells, PixelSize cell);

/* Cuts a part into pieces no larger than `largest`, which must hold a cell. Gives the piece with
 * this index, or false past the last. */
bool image_part_piece(const ImagePart *part, PixelSize cell, PixelSize largest, int index,
                      ImagePart *piece);
