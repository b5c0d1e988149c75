#include "model/polygon.h"

/* How far a point is beyond a plane. Within rounding error it is on the plane. */
static float overshoot(Vec3 point, Vec3 normal, float distance)
{
    float beyond = vec3_dot(point, normal) - distance;
    return fabsf(beyond) < 0.001F ? 0 : beyond;
}

Polygon polygon_clipped(const Polygon *polygon, Vec3 normal, float distance)
{
    Polygon kept;
    kept.count = 0;
    for (int i = 0; i < polygon->count; i++) {
        Vec3 from = polygon->corners[i], to = polygon->corners[i + 1 < polygon->count ? i + 1 : 0];
        float start = overshoot(from, normal, distance), end = overshoot(to, normal, distance);
        if (start <= 0)
            kept.corners[kept.count++] = from;
        if (start * end >= 0)
            continue;
        /* Multiplying before dividing keeps a cube's corners exactly on its grid. */
        Vec3 along = vec3_scale(vec3_subtract(to, from), start);
        float span = start - end;
        kept.corners[kept.count++] =
            vec3_add(from, (Vec3){along.x / span, along.y / span, along.z / span});
    }
    if (kept.count < 3)
        kept.count = 0;
    return kept;
}

Polygon puzzle_section(const Puzzle *puzzle, Vec3 normal, float distance)
{
    /* It starts as a square that is far larger than the solid. */
    const float reach = 8 * puzzle->face_distance;
    Vec3 across = vec3_unit(vec3_cross(fabsf(normal.y) < 0.9F ? UPWARD : FORWARD, normal));
    Vec3 side = vec3_scale(across, reach), up = vec3_scale(vec3_cross(normal, across), reach);
    Vec3 middle = vec3_scale(normal, distance);
    Vec3 top = vec3_add(middle, up), bottom = vec3_subtract(middle, up);
    Polygon section = {{vec3_add(top, side), vec3_subtract(top, side), vec3_subtract(bottom, side),
                        vec3_add(bottom, side)},
                       4};
    for (int face = 0; face < puzzle->face_count; face++)
        section = polygon_clipped(&section, puzzle->faces[face].normal, puzzle->face_distance);
    return section;
}
