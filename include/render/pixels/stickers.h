/* What every view in pixels is made of: dark plastic, and rounded stickers with their signs. */
#pragma once

#include "render/pixels/context.h"

/* The plastic behind a run of polygons, which must make one convex shape. */
void draw_body(const DrawContext *context, const Polygon *first, const Polygon *end);

/* Draws a run of stickers and plates that do not overlap. */
void draw_stickers(const DrawContext *context, const Polygon *first, const Polygon *end);

/* Writes a face's symbol on the sticker at a point, unless that has its own letter or mark. */
void draw_symbol_on_sticker(const DrawContext *context, const Scene *scene, Point at,
                            const char *symbol);
