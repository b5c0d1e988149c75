/* The picture of a puzzle without layers, which takes the place of its net. Such a puzzle has no
 * other view. Its folder draws it from the text in the view's State. */
#pragma once

#include "render/pixels/theme.h"
#include "render/scene/renderer.h"

typedef struct Diagram {
    Renderer cells, pixels;
} Diagram;

static inline Point diagram_point(const PixelFit *fit, Point point)
{
    return point_add(fit->middle, point_scale(point, fit->unit));
}

/* So far from a centre, so many hours of a clock's face round from the top. */
static inline Point diagram_around(Point centre, float distance, float hours)
{
    float angle = hours * FULL_TURN / 12;
    return (Point){centre.x + distance * sinf(angle), centre.y - distance * cosf(angle)};
}
