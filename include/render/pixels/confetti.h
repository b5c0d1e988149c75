/* The flourish of a finish. */
#pragma once

#include "render/pixels/stickers.h"

/* Scraps in the puzzle's colours, which burst from its middle. None unless the view's pose is part
 * way through a flourish. */
void draw_confetti(const Sheet *sheet, Box bounds);
