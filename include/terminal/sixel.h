/* Images as sixel: bands six pixels high, each painted in one pass a colour. Sixel paints over what
 * is there and cannot erase; only text that is written over it takes it away. */
#pragma once

#include "render/pixels/image.h"
#include "terminal/graphics.h"

/* Clears the screen, for a terminal that has no second one to leave. */
#define SIXEL_CLEAN_UP "\033[m\033[2J"

/* Cells that hold an older picture, where clear pixels are painted in the background's colour. */
typedef struct {
    const bool *cells; /* That of the image's top left corner, or NULL for none. */
    size_t stride;
} Wipe;

/* Shows the image at the cursor. Terminals differ on where that leaves the cursor. */
void sixel_show(const Image *image, const Graphics *graphics, Wipe wipe, Text *output);
