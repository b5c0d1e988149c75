/* Finds room for a hint's arrow on the blank cells round a puzzle. */
#pragma once

#include "render/cells/camera.h"
#include "render/cells/raster.h"
#include "render/cells/route.h"

/* Where an arrow may be drawn, and how large. */
typedef struct {
    Canvas *canvas;
    Rect room;
    bool blocks;
    float barb; /* Half the width of a head, in columns. */
} ArrowSpace;

typedef struct {
    Route route; /* It ends in the middle of the head. */
    Polygon head;
    float length; /* Of the part that shows; 0 where there is no room for an arrow. */
} CellArrow;

static inline bool is_free_point(const ArrowSpace *space, Point point)
{
    return is_free_cell(space->canvas, space->room, (int)floorf(point.x), (int)floorf(point.y));
}

/* A level shaft fills half a row, as no glyph is a bar across the middle of its cell. */
static inline float middle_of_half_row(float y)
{
    return floorf(y * 2) / 2 + 0.25F;
}

CellArrow best_arrow(const ArrowSpace *space, const View *view, const Scene *scene,
                     const Camera *camera);
