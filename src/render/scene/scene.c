#include "render/scene/scene.h"

#include <stddef.h>
#include <string.h>

/* The polygon is filled in field by field, since clearing the unused corners too would take longer
 * than projecting. */
static Polygon *add_projected(Scene *scene, int place, const Vec3 *corners, int count, Vec3 normal,
                              const Projection *projection)
{
    Polygon *polygon = &scene->polygons[scene->polygon_count++];
    memset(&polygon->face, 0, sizeof *polygon - offsetof(Polygon, face));
    polygon->kind = place == NO_PLACE ? POLYGON_PLATE : POLYGON_STICKER;
    polygon->place = place;
    polygon->group = 0;
    polygon->projection = *projection;
    polygon->facing = polygon->outline.normal = normal;
    polygon->corner_count = polygon->outline.count = count;
    for (int i = 0; i < count; i++) {
        polygon->outline.corners[i] = corners[i];
        polygon->corners[i] = project(projection, corners[i]);
    }
    return polygon;
}

Polygon *scene_project(Scene *scene, int place, const Outline *outline,
                       const Projection *projection)
{
    return add_projected(scene, place, outline->corners, outline->count, outline->normal,
                         projection);
}

Polygon *scene_project_place(Scene *scene, const Puzzle *puzzle, PlaceId place,
                             const Projection *projection)
{
    const Place *at = &puzzle->places[place];
    return add_projected(scene, place, at->outline, at->corner_count,
                         puzzle->faces[at->face].normal, projection);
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

/* A point is inside a convex polygon if it is on the same side of every edge. */
static bool polygon_contains(const Polygon *polygon, Point point)
{
    const float tolerance = 1e-3F;
    bool left = false, right = false;
    Point from = polygon->corners[polygon->corner_count - 1];
    for (int i = 0; i < polygon->corner_count && !(left && right); from = polygon->corners[i++]) {
        float side = cross(point_subtract(polygon->corners[i], from), point_subtract(point, from));
        left |= side < -tolerance;
        right |= side > tolerance;
    }
    return left != right;
}

const Polygon *scene_polygon_at(const Scene *scene, Point point)
{
    for (int i = scene->polygon_count - 1; i >= 0; i--)
        if (scene->polygons[i].kind != POLYGON_ARROW &&
            polygon_contains(&scene->polygons[i], point))
            return &scene->polygons[i];
    return NULL;
}
