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

/* Finds a way for the view's arrow between the puzzle's silhouette and the picture's bounds. */
PixelArrow arrow_for(const DrawContext *context, const Projection *projection,
                     const Hull *silhouette, Box bounds);

/* How far a point is from its line. */
float arrow_distance(const PixelArrow *arrow, Point point);

void draw_arrow(const DrawContext *context, const PixelArrow *arrow);
