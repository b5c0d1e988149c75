/* The flourish of a finish. */
#pragma once

#include "render/pixels/context.h"

/* Scraps in the puzzle's colours, which burst from its middle. None unless the view's pose is part
 * way through a flourish. */
void draw_confetti(const DrawContext *context, Box bounds);
