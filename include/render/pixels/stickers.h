/* What every view in pixels is made of: dark plastic, and rounded stickers with their signs. */
#pragma once

#include "render/pixels/drawing.h"
#include "render/pixels/hull.h"
#include "render/pixels/theme.h"

/* What the parts of one view's drawing share. */
typedef struct {
    VectorDrawing *drawing;
    const View *view;
    Theme theme;
    float unit;         /* The pixels in a unit of the puzzle's space. */
    float sticker_size; /* In those units: the side of a square as large as the average sticker. */
    Rgba colours[COLOUR_COUNT];
} Sheet;

Sheet sheet_for(VectorDrawing *drawing, const View *view, float unit);

/* As it is lit, faded or greyed out. */
Rgba sticker_colour(const Sheet *sheet, const Polygon *polygon);

/* The plastic behind a run of polygons, which must make one convex shape. */
void draw_body(const Sheet *sheet, const Polygon *first, const Polygon *end);

/* Draws a run of stickers and plates that do not overlap. */
void draw_stickers(const Sheet *sheet, const Polygon *first, const Polygon *end);
