/* What the parts of one view in pixels share while it is drawn. */
#pragma once

#include "render/pixels/drawing.h"
#include "render/pixels/theme.h"

typedef struct {
    VectorDrawing *drawing;
    const View *view;
    Theme theme;
    float unit;         /* The pixels in a unit of the puzzle's space. */
    float sticker_size; /* In those units: the side of a square as large as the average sticker. */
    Rgba colours[COLOUR_COUNT];
} DrawContext;

DrawContext draw_context(VectorDrawing *drawing, const View *view, float unit);

static inline Point project_to_pixels(const DrawContext *context, const Projection *projection,
                                      Vec3 point)
{
    return in_pixels(&context->view->look, project(projection, point));
}
