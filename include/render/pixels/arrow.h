/* The arrow of a hint: an arc round the axis of the turn, beside the puzzle and never over it. */
#pragma once

#include "render/pixels/context.h"
#include "render/pixels/hull.h"

enum { ARC_POINTS = 96 };

/* In pixels, from the tail to the tip. */
typedef struct {
    int count; /* 0 for no arrow. */
    Point points[ARC_POINTS];
    float width;
    bool doubled; /* It has two heads, for a turn of two steps. */
} PixelArrow;

/* The room round the resting puzzle, in pixels. */
typedef struct {
    const DrawContext *context;
    const Projection *projection;
    Hull silhouette;
    Box bounds;
} Surroundings;

/* Whether the bounds hold all that is within `reach` of a point. */
static inline bool is_within(Box bounds, Point point, Point reach)
{
    return point.x - reach.x > bounds.low.x && point.x + reach.x < bounds.high.x &&
           point.y - reach.y > bounds.low.y && point.y + reach.y < bounds.high.y;
}

/* Finds a way for the view's arrow between the puzzle's silhouette and the picture's bounds. */
PixelArrow arrow_for(const Surroundings *around);

/* How far a point is from its line. */
float arrow_distance(const PixelArrow *arrow, Point point);

void draw_arrow(const DrawContext *context, const PixelArrow *arrow);
