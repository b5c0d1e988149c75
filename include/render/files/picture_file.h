/* A position in the pixel style, as the bytes of a PNG or an SVG file. */
#pragma once

#include "render/picture.h"

typedef enum { FORMAT_PNG, FORMAT_SVG } PictureFormat;

/* Of the look, only the player's colours and letters count. The background is see-through. */
void picture_file_encode(PictureFormat format, Look look, Views views, const Puzzle *puzzle,
                         const State *state, Text *bytes);
