/* What every view in pixels is made of: dark plastic, and rounded stickers with their signs. */
#pragma once

#include "render/pixels/context.h"

/* As it is lit, faded or greyed out. */
Rgba sticker_colour(const DrawContext *context, const Polygon *polygon);

/* The plastic behind a run of polygons, which must make one convex shape. */
void draw_body(const DrawContext *context, const Polygon *first, const Polygon *end);

/* Draws a run of stickers and plates that do not overlap. */
void draw_stickers(const DrawContext *context, const Polygon *first, const Polygon *end);
