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

static inline Point point_between(Point from, Point to, float share)
{
    return point_add(from, point_scale(point_subtract(to, from), share));
}

static inline bool is_level_or_upright(Point way)
{
    return lesser(fabsf(way.x), fabsf(way.y)) < 0.01F;
}

static inline Polygon arrow_polygon(int corner_count)
{
    return (Polygon){
        .kind = POLYGON_ARROW, .corner_count = corner_count, .ink = INK_ARROW, .place = NO_PLACE};
}

/* A level shaft fills half a row, as no glyph is a bar across the middle of its cell. */
static inline float middle_of_half_row(float y)
{
    return floorf(y * 2) / 2 + 0.25F;
}

CellArrow best_arrow(const ArrowSpace *space, const View *view, const Scene *scene,
                     const Camera *camera);
