#include "model/outline.h"

#include "base/number.h"
#include <string.h>

static const float tolerance = 1e-3F;

Outline outline_of_place(const Puzzle *puzzle, PlaceId place)
{
    const Place *at = &puzzle->places[place];
    Outline outline = {.count = at->corner_count, .normal = puzzle->faces[at->face].normal};
    memcpy(outline.corners, at->outline, sizeof at->outline);
    return outline;
}

/* How far a point is beyond a plane. Within rounding error it is on the plane. */
static float overshoot(Vec3 point, Vec3 normal, float distance)
{
    float beyond = vec3_dot(point, normal) - distance;
    return fabsf(beyond) < tolerance ? 0 : beyond;
}

void outline_clip(Outline *outline, Vec3 normal, float distance)
{
    Vec3 kept[MAX_CORNERS + 2];
    int count = 0;
    for (int i = 0; i < outline->count && count < MAX_CORNERS; i++) {
        Vec3 from = outline->corners[i], to = outline->corners[i + 1 < outline->count ? i + 1 : 0];
        float start = overshoot(from, normal, distance), end = overshoot(to, normal, distance);
        if (start <= 0)
            kept[count++] = from;
        if (start * end >= 0)
            continue;
        /* Multiplying before dividing keeps a cube's corners exactly on its grid. */
        Vec3 along = vec3_scale(vec3_subtract(to, from), start);
        float span = start - end;
        kept[count++] = vec3_add(from, (Vec3){along.x / span, along.y / span, along.z / span});
    }
    outline->count = count < 3 ? 0 : min_int(count, MAX_CORNERS);
    for (int i = 0; i < outline->count; i++)
        outline->corners[i] = kept[i];
}

/* Starts with a square that is larger than any solid, and lets each face trim it. */
Outline outline_of_section(const Puzzle *puzzle, Vec3 normal, float distance)
{
    Vec3 aside = fabsf(normal.y) < 0.5F ? UPWARD : (Vec3){1, 0, 0};
    Vec3 spoke = vec3_scale(vec3_unit(vec3_cross(normal, aside)), 8 * puzzle->face_distance);
    Outline outline = {.count = 4, .normal = normal};
    for (int i = 0; i < outline.count; i++, spoke = vec3_cross(normal, spoke))
        outline.corners[i] = vec3_add(vec3_scale(normal, distance), spoke);
    for (int face = 0; face < puzzle->face_count; face++)
        outline_clip(&outline, puzzle->faces[face].normal, puzzle->face_distance);
    return outline;
}

Outline outline_of_face(const Puzzle *puzzle, int face)
{
    return puzzle->face_outlines[face];
}

Vec3 outline_middle(const Outline *outline)
{
    Vec3 sum = {0, 0, 0};
    for (int i = 0; i < outline->count; i++)
        sum = vec3_add(sum, outline->corners[i]);
    return vec3_scale(sum, 1.0F / (float)outline->count);
}

int face_across_edge(const Puzzle *puzzle, const Outline *outline, int corner)
{
    Vec3 ends = vec3_add(outline->corners[corner], outline->corners[(corner + 1) % outline->count]);
    for (int face = 0; face < puzzle->face_count; face++) {
        Vec3 normal = puzzle->faces[face].normal;
        if (vec3_dot(normal, outline->normal) < 1 - tolerance &&
            vec3_dot(normal, ends) / 2 > puzzle->face_distance - tolerance)
            return face;
    }
    return -1;
}

Vec3 place_velocity(const Puzzle *puzzle, PlaceId place, int axis)
{
    Vec3 direction = puzzle->axes[axis].direction;
    Vec3 normal = puzzle->faces[puzzle->places[place].face].normal;
    Vec3 along = vec3_cross(direction, normal);
    if (vec3_dot(along, along) < 0.01F)
        return (Vec3){0, 0, 0};
    along = vec3_unit(along);
    return vec3_scale(along, vec3_dot(along, vec3_cross(direction, puzzle->places[place].centre)));
}

Vec3 place_travel(const Puzzle *puzzle, int place, Move move)
{
    if (place == NO_PLACE || !move_takes(puzzle, move, (PlaceId)place))
        return (Vec3){0, 0, 0};
    return vec3_scale(place_velocity(puzzle, (PlaceId)place, move.axis), move_angle(puzzle, move));
}
