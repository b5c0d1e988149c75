/* What stands on a sticker in pixels. */
#pragma once

#include "render/pixels/sticker_shape.h"

/* Its letter, a dot where it is the piece of a hint, and a ring where it is that piece's place. A
 * letter goes inside either. `background` is the sticker's colour as it was drawn. */
void draw_sticker_signs(const StickerShape *shape, Rgba background);
