/* A table of bests and averages. */
#pragma once

#include "records/summary_text.h"
#include "render/canvas.h"

enum { FIGURES_WIDTH = 26, FIGURES_HEIGHT = STATISTIC_COUNT + 2 };

/* The current and best of each statistic, those just set standing out, and then the mean. */
void figures_draw(Canvas *canvas, int x, int y, const Figures *figures);
