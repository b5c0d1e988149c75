#include "render/sketch.h"

#include "render/raster.h"

Point facet_middle(const Facet *facet)
{
    Point sum = {0, 0};
    for (int i = 0; i < facet->corner_count; i++)
        sum = point_add(sum, facet->corners[i]);
    return point_scale(sum, 1.0F / (float)facet->corner_count);
}

static float cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

float facet_area(const Facet *facet)
{
    float area = 0;
    for (int i = 2; i < facet->corner_count; i++)
        area += cross(point_subtract(facet->corners[i - 1], facet->corners[0]),
                      point_subtract(facet->corners[i], facet->corners[0]));
    return area;
}

void facet_cell(const Facet *facet, int *x, int *y)
{
    point_cell(facet_middle(facet), x, y);
}

static bool facet_contains(const Facet *facet, Point point)
{
    const float tolerance = 1e-3F;
    float way = facet_area(facet) > 0 ? 1 : -1;
    for (int i = 0; i < facet->corner_count; i++) {
        Point from = facet->corners[i], to = facet->corners[(i + 1) % facet->corner_count];
        if (way * cross(point_subtract(to, from), point_subtract(point, from)) < -tolerance)
            return false;
    }
    return true;
}

const Facet *sketch_facet_at(const Sketch *sketch, Point point)
{
    for (int i = sketch->facet_count - 1; i >= 0; i--)
        if (sketch->facets[i].kind != FACET_ARROW && facet_contains(&sketch->facets[i], point))
            return &sketch->facets[i];
    return NULL;
}

const Facet *sketch_facet_of(const Sketch *sketch, PlaceId place)
{
    for (int i = 0; i < sketch->facet_count; i++)
        if (sketch->facets[i].place == place)
            return &sketch->facets[i];
    return NULL;
}

void sketch_draw(const Sketch *sketch, Canvas *canvas, Rect clip)
{
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    Raster raster = raster_of(sketch, rect_intersection(clip, canvas_rect(canvas)), blocks);
    if (blocks)
        draw_blocks(canvas, &raster);
    else
        draw_strokes(canvas, &raster);
    draw_tile_lines(canvas, &raster);
    draw_signs(canvas, &raster);
    raster_free(&raster);
}
