#include "render/scene/scene.h"

Polygon *scene_project(Scene *scene, int place, const Outline *outline,
                       const Projection *projection)
{
    Polygon *polygon = scene_add(scene, (Polygon){.place = place,
                                                  .outline = *outline,
                                                  .projection = *projection,
                                                  .facing = outline->normal});
    polygon->corner_count = outline->count;
    for (int i = 0; i < outline->count; i++)
        polygon->corners[i] = project(projection, outline->corners[i]);
    return polygon;
}

Polygon *scene_project_place(Scene *scene, const Puzzle *puzzle, PlaceId place,
                             const Projection *projection)
{
    Outline outline = outline_of_place(puzzle, place);
    return scene_project(scene, place, &outline, projection);
}

Box polygons_box(const Polygon *first, const Polygon *end)
{
    Box box = EMPTY_BOX;
    for (const Polygon *polygon = first; polygon < end; polygon++)
        for (int i = 0; i < polygon->corner_count; i++)
            box_include(&box, polygon->corners[i]);
    return box;
}

void box_include_face(Box *box, const Puzzle *puzzle, int face, const Projection *projection)
{
    Outline outline = outline_of_face(puzzle, face);
    for (int i = 0; i < outline.count; i++)
        box_include(box, project(projection, outline.corners[i]));
}

Point polygon_middle(const Polygon *polygon)
{
    Point sum = {0, 0};
    for (int i = 0; i < polygon->corner_count; i++)
        sum = point_add(sum, polygon->corners[i]);
    return point_scale(sum, 1.0F / (float)polygon->corner_count);
}

float polygon_area(const Polygon *polygon)
{
    float area = 0;
    for (int i = 2; i < polygon->corner_count; i++)
        area += point_cross(point_subtract(polygon->corners[i - 1], polygon->corners[0]),
                            point_subtract(polygon->corners[i], polygon->corners[0]));
    return area;
}

/* A point is inside a convex polygon if it is on the same side of every edge. */
static bool polygon_contains(const Polygon *polygon, Point point)
{
    const float tolerance = 1e-3F;
    bool left = false, right = false;
    Point from = polygon->corners[polygon->corner_count - 1];
    for (int i = 0; i < polygon->corner_count && !(left && right); from = polygon->corners[i++]) {
        float side =
            point_cross(point_subtract(polygon->corners[i], from), point_subtract(point, from));
        left |= side < -tolerance;
        right |= side > tolerance;
    }
    return left != right;
}

const Polygon *scene_polygon_at(const Scene *scene, Point point)
{
    for (int i = scene->polygon_count - 1; i >= 0; i--)
        if (polygon_contains(&scene->polygons[i], point))
            return &scene->polygons[i];
    return NULL;
}
