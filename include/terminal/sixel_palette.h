/* An image's colours as sixel's colour registers, which have no alpha and may be too few. */
#pragma once

#include "render/pixels/image.h"
#include "terminal/graphics.h"

/* The register of a pixel that is not painted. It holds the background, for wiping. */
enum { CLEAR_REGISTER = 0 };

typedef struct {
    uint8_t register_of[IMAGE_COLOURS];
    uint8_t percents[IMAGE_COLOURS][3]; /* Red, green and blue of each register. */
} SixelPalette;

/* The colour as sixel can paint it: SHADE_RGB | 0xRRGGBB, or 0 for not at all. */
Shade sixel_colour(Rgba colour, Shade background);

SixelPalette sixel_palette(const Image *image, const Graphics *graphics);
