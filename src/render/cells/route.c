#include "render/cells/route.h"

#include "render/cells/draw.h"
#include "render/scene/solid.h"

static int face_toward(const Puzzle *puzzle, Vec3 direction)
{
    int face = puzzle_face_toward(puzzle, direction);
    return vec3_dot(puzzle->faces[face].normal, direction) > 0.99F ? face : -1;
}

int face_of_move(const Puzzle *puzzle, Move move)
{
    const Axis *axis = &puzzle->axes[move.axis];
    if (move.first == 0)
        return face_toward(puzzle, axis->direction);
    if (move.last == axis->layer_count - 1)
        return face_toward(puzzle, vec3_scale(axis->direction, -1));
    return -1;
}

static bool is_on_silhouette(const Puzzle *puzzle, const Projection *projection, int face,
                             const Outline *outline, int side)
{
    return face_is_in_view(puzzle, projection, face) !=
           face_is_in_view(puzzle, projection, face_across_edge(puzzle, outline, side));
}

/* Adds a line beside an edge of the silhouette. It is a whole number of cells away, so that it is
 * drawn with the same glyphs as that edge. */
static void add_beside(Route *route, const Projection *projection, Vec3 start, Vec3 end, float gap)
{
    Point from = project(projection, start), to = project(projection, end);
    Point aside = point_across(point_unit(point_subtract(to, from)));
    if (point_dot(aside, point_subtract(from, projection->origin)) < 0)
        gap = -gap;
    Point away = {roundf(aside.x * gap), roundf(aside.y * gap)};
    route->points[route->count++] = point_add(from, away);
    route->points[route->count++] = point_add(to, away);
}

Route route_round_face(const Puzzle *puzzle, const Projection *projection, Move move, float gap)
{
    Route route = {0};
    int face = face_of_move(puzzle, move);
    Outline outline = outline_of_face(puzzle, face);
    int sides = outline.count, first = 0;
    bool on_silhouette[MAX_CORNERS] = {0};
    for (int side = 0; side < sides; side++)
        on_silhouette[side] = is_on_silhouette(puzzle, projection, face, &outline, side);
    bool anticlockwise =
        move_angle(puzzle, move) * vec3_dot(puzzle->axes[move.axis].direction, outline.normal) > 0;
    int step = anticlockwise ? 1 : sides - 1;
    for (int side = 0; side < sides; side++)
        if (on_silhouette[side] && !on_silhouette[(side + sides - step) % sides])
            first = side;
    for (int side = first; on_silhouette[side] && route.count < 2 * sides;
         side = (side + step) % sides)
        add_beside(&route, projection, outline.corners[(side + !anticlockwise) % sides],
                   outline.corners[(side + anticlockwise) % sides], gap);
    return route;
}

Route route_round_middle(const Puzzle *puzzle, const Projection *projection, Move move, float gap)
{
    Route route = {0};
    float furthest = 0;
    for (int face = 0; face < puzzle->face_count; face++) {
        Outline outline = outline_of_face(puzzle, face);
        for (int side = 0; side < outline.count; side++) {
            Vec3 from = outline.corners[side], to = outline.corners[(side + 1) % outline.count];
            Point middle = project_direction(projection, vec3_add(from, to));
            float up_and_left = -middle.x - middle.y * CELL_ASPECT;
            if (up_and_left <= furthest ||
                !is_on_silhouette(puzzle, projection, face, &outline, side))
                continue;
            furthest = up_and_left;
            bool forward = move_angle(puzzle, move) *
                               vec3_dot(vec3_cross(from, to), puzzle->axes[move.axis].direction) >
                           0;
            route.count = 0;
            add_beside(&route, projection, forward ? from : to, forward ? to : from, gap);
        }
    }
    return route;
}

/* Where the stickers that a move carries along are, on average, and the way that they go. */
typedef struct {
    Point middle, way; /* The way is zero where there are none. */
} Stream;

static Stream stream_on(const Scene *scene, const Puzzle *puzzle, Move move, int face)
{
    Point sum = {0, 0}, way = {0, 0};
    float count = 0;
    for (const Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++) {
        Vec3 travel = place_travel(puzzle, polygon->place, move);
        if (vec3_dot(travel, travel) == 0 || (face != ALL_FACES && polygon->face != face))
            continue;
        sum = point_add(sum, polygon_middle(polygon));
        way = point_add(way, project_direction(&polygon->projection, travel));
        count++;
    }
    if (point_length(way) < 0.1F)
        return (Stream){0};
    return (Stream){point_scale(sum, 1 / count), point_unit(way)};
}

/* The far ends of the edges in view that start at a corner, of those on the silhouette or of the
 * others. Returns how many. */
static int ends_of_edges(const Puzzle *puzzle, const Projection *projection, Vec3 corner,
                         bool on_silhouette, Vec3 ends[MAX_CORNERS])
{
    int count = 0;
    for (int face = 0; face < puzzle->face_count; face++) {
        Outline outline = outline_of_face(puzzle, face);
        for (int side = 0; side < outline.count && face_is_in_view(puzzle, projection, face);
             side++) {
            Vec3 from = outline.corners[side], to = outline.corners[(side + 1) % outline.count];
            if (count < MAX_CORNERS &&
                (vec3_nearly_equal(from, corner) || vec3_nearly_equal(to, corner)) &&
                is_on_silhouette(puzzle, projection, face, &outline, side) == on_silhouette)
                ends[count++] = vec3_nearly_equal(from, corner) ? to : from;
        }
    }
    return count;
}

Route route_round_corner(const Scene *scene, const Puzzle *puzzle, const Projection *projection,
                         Move move, float gap)
{
    const Axis *axis = &puzzle->axes[move.axis];
    Vec3 corner = vec3_scale(axis->direction, axis->cuts[move.first ? move.last + 1 : 0]);
    Vec3 ends[MAX_CORNERS];
    Point way = stream_on(scene, puzzle, move, ALL_FACES).way;
    if (ends_of_edges(puzzle, projection, corner, true, ends) == 0) {
        /* The corner faces the viewer, so the arrow follows the one next to it on the right. */
        int count = ends_of_edges(puzzle, projection, corner, false, ends);
        for (int i = 0; i < count; i++)
            if (i == 0 || project(projection, ends[i]).x > project(projection, corner).x)
                corner = ends[i];
        way = project_direction(
            projection, vec3_scale(vec3_cross(axis->direction, corner), move_angle(puzzle, move)));
    }
    Route route = {0};
    if (ends_of_edges(puzzle, projection, corner, true, ends) < 2 ||
        vec3_dot(vec3_subtract(ends[0], corner), vec3_subtract(ends[1], corner)) > 0.1F)
        return route;
    bool backward =
        point_dot(project_direction(projection, vec3_subtract(ends[1], ends[0])), way) < 0;
    add_beside(&route, projection, ends[backward], corner, gap);
    add_beside(&route, projection, corner, ends[!backward], gap);
    return route;
}

Route route_in_line(const Scene *scene, const Puzzle *puzzle, Move move, int face, bool leaving,
                    float length)
{
    const float gap = 1.5F;
    const int most_strays = 2; /* Columns of other layers that the line may clip on its way out. */
    Stream stream = stream_on(scene, puzzle, move, face);
    if (point_is_zero(stream.way))
        return (Route){0};
    Point at = stream.middle, way = point_scale(stream.way, leaving ? 1 : -1);
    int strays = 0;
    for (const Polygon *under; (under = scene_polygon_at(scene, at)); at = point_add(at, way))
        strays += !move_takes(puzzle, move, (PlaceId)under->place);
    if (strays > most_strays)
        return (Route){0};
    Point near = point_add(at, point_scale(way, gap / 2));
    Point far = point_add(near, point_scale(way, length));
    return (Route){2, {leaving ? near : far, leaving ? far : near}};
}
