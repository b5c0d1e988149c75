#include "render/scene/scene.h"

Polygon *scene_project(Scene *scene, int place, const Outline *outline,
                       const Projection *projection)
{
    Polygon *polygon = &scene->polygons[scene->polygon_count++];
    *polygon = (Polygon){.kind = place == NO_PLACE ? POLYGON_PLATE : POLYGON_STICKER,
                         .place = place,
                         .outline = *outline,
                         .projection = *projection,
                         .facing = outline->normal,
                         .corner_count = outline->count};
    for (int i = 0; i < outline->count; i++)
        polygon->corners[i] = project(projection, outline->corners[i]);
    return polygon;
}

Point polygon_middle(const Polygon *polygon)
{
    Point sum = {0, 0};
    for (int i = 0; i < polygon->corner_count; i++)
        sum = point_add(sum, polygon->corners[i]);
    return point_scale(sum, 1.0F / (float)polygon->corner_count);
}

static float cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

float polygon_area(const Polygon *polygon)
{
    float area = 0;
    for (int i = 2; i < polygon->corner_count; i++)
        area += cross(point_subtract(polygon->corners[i - 1], polygon->corners[0]),
                      point_subtract(polygon->corners[i], polygon->corners[0]));
    return area;
}

static bool polygon_contains(const Polygon *polygon, Point point)
{
    const float tolerance = 1e-3F;
    float way = polygon_area(polygon) > 0 ? 1 : -1;
    for (int i = 0; i < polygon->corner_count; i++) {
        Point from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->corner_count];
        if (way * cross(point_subtract(to, from), point_subtract(point, from)) < -tolerance)
            return false;
    }
    return true;
}

const Polygon *scene_polygon_at(const Scene *scene, Point point)
{
    for (int i = scene->polygon_count - 1; i >= 0; i--)
        if (scene->polygons[i].kind != POLYGON_ARROW &&
            polygon_contains(&scene->polygons[i], point))
            return &scene->polygons[i];
    return NULL;
}
