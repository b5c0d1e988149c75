#include "render/pixels/hull.h"

#include "base/memory.h"
#include "render/pixels/drawing.h"
#include "render/pixels/theme.h"

/* The corner that follows `from`: no other lies to the left of the line to it. Of corners that are
 * all but in line, it is the furthest. */
static Point next_corner(Point from, const Point *points, int count)
{
    const float in_line = 2e-3F;
    Point best = {0, 0};
    float longest = 0;
    for (int i = 0; i < count; i++) {
        Point way = point_subtract(points[i], from);
        float length = pixel_dot(way, way), turn = point_cross(best, way);
        bool straight = turn * turn <= in_line * in_line * length * longest;
        if (length > 0.01F && (straight ? length > longest : turn < 0)) {
            best = way;
            longest = length;
        }
    }
    return point_add(from, best);
}

Hull hull_of(const Look *look, const Polygon *first, const Polygon *end)
{
    Point points[MAX_POLYGONS * 4], start = {INFINITY, 0};
    int count = 0;
    for (const Polygon *polygon = first; polygon < end; polygon++)
        for (int i = 0; i < polygon->corner_count && count < (int)COUNT_OF(points); i++) {
            Point point = points[count++] = in_pixels(look, polygon->corners[i]);
            /* The hull starts at the leftmost point. Adding a little of y picks a corner where the
             * left side is upright. */
            if (point.x + 0.01F * point.y < start.x + 0.01F * start.y)
                start = point;
        }
    Hull hull = {0};
    Point corner = start;
    do {
        hull.corners[hull.count++] = corner;
        corner = next_corner(corner, points, count);
    } while (pixel_length(point_subtract(corner, start)) > 0.1F &&
             hull.count < (int)COUNT_OF(hull.corners));
    return hull;
}

static Point outward_from(const Hull *hull, int side)
{
    return pixel_perpendicular(hull->corners[side], hull->corners[(side + 1) % hull->count], 1);
}

Hull hull_widened(const Hull *hull, float distance)
{
    Hull wider = *hull;
    for (int i = 0; i < hull->count; i++) {
        Point before = outward_from(hull, (i + hull->count - 1) % hull->count);
        Point after = outward_from(hull, i);
        float reach = distance / greater(1 + before.x * after.x + before.y * after.y, 0.3F);
        wider.corners[i] =
            point_add(hull->corners[i], point_scale(point_add(before, after), reach));
    }
    return wider;
}

float hull_clearance(const Hull *hull, Point point, Point *outward)
{
    float most = -INFINITY;
    for (int side = 0; side < hull->count; side++) {
        Point normal = outward_from(hull, side);
        float beyond = pixel_dot(normal, point_subtract(point, hull->corners[side]));
        if (beyond > most && outward)
            *outward = normal;
        most = greater(most, beyond);
    }
    return most;
}
