/* What the plots share: room for their axes, and round times for the ticks on them. */
#pragma once

#include "base/duration.h"
#include "render/canvas.h"
#include "render/pixels/drawing.h"

enum { AXIS_WIDTH = 7 };

bool plot_fits(Rect rect, size_t count);
Rect inside_axes(Rect rect);

/* The shortest span that reads well on a clock and is at least so long. */
Milliseconds round_span(double least);

/* With no more decimals than ticks that are `span` apart need. */
TimeName tick_name(Milliseconds time, Milliseconds span);

/* A faint level line across a plot in pixels. */
void draw_grid_line(VectorDrawing *drawing, const Look *look, Box box, float y);

bool can_show(const Canvas *canvas, uint32_t character);
