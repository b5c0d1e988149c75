/* Pictures of many results in milliseconds, none of them DNF. Each fills its rectangle, labels
 * included, and draws nothing where that is too small or there are no results. */
#pragma once

#include "render/canvas.h"

enum { PLOT_MIN_WIDTH = 20, PLOT_MIN_HEIGHT = 4 };

/* From the oldest on the left: the singles, or the best of each column's, and their moving mean. */
void plot_trend(Canvas *canvas, Rect rect, const int32_t *results, size_t count);

/* How many results fall in each span of time. A last bar in grey also takes the outliers. */
void plot_histogram(Canvas *canvas, Rect rect, const int32_t *results, size_t count);
