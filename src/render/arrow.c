/* The arrow of a hint. Every layer, even one whose own face is hidden, crosses a face in view. */
#include "render/solid.h"

enum { ARROW_GROUP = UINT8_MAX };

/* The part of one face that the turning layers cross, along the way that they go and across it. */
typedef struct {
    Vec3 origin, along, across;
    float start, end, low, high;
    float area; /* On the screen. */
    int marked;
} Strip;

static Strip strip_on(const Sketch *sketch, const Puzzle *puzzle, Move move, int face)
{
    Strip strip = {0};
    for (const Facet *facet = sketch->facets; facet < sketch->facets + sketch->facet_count;
         facet++) {
        Vec3 travel = place_travel(puzzle, facet->place, move);
        if (vec3_dot(travel, travel) == 0 || puzzle->places[facet->place].face != face)
            continue;
        Vec3 centre = puzzle->places[facet->place].centre;
        if (strip.area == 0) {
            strip.origin = centre;
            strip.along = vec3_unit(travel);
            strip.across = vec3_cross(puzzle->faces[face].normal, strip.along);
        }
        Vec3 offset = vec3_subtract(centre, strip.origin);
        strip.start = fminf(strip.start, vec3_dot(offset, strip.along));
        strip.end = fmaxf(strip.end, vec3_dot(offset, strip.along));
        strip.low = fminf(strip.low, vec3_dot(offset, strip.across));
        strip.high = fmaxf(strip.high, vec3_dot(offset, strip.across));
        strip.area += fabsf(facet_area(facet));
        strip.marked += (facet->marks & (MARK_PIECE | MARK_GOAL)) != 0;
    }
    return strip;
}

/* A side shows its stickers better than the top does, and the front is where eyes go first; but the
 * arrow keeps off marked stickers where it can. */
static Strip best_strip(const Sketch *sketch, const Puzzle *puzzle, Move move)
{
    Strip best = {0};
    for (int face = 0; face < puzzle->face_count; face++) {
        Strip strip = strip_on(sketch, puzzle, move, face);
        Vec3 normal = puzzle->faces[face].normal;
        strip.area *= (2 + normal.z - fabsf(normal.y)) / (float)(1 + 3 * strip.marked);
        if (strip.area > best.area)
            best = strip;
    }
    return best;
}

/* A piece of the arrow from `start` to `end`, tapering from one half width to another. */
static void add_piece(Sketch *sketch, Point start, Point end, Point start_width, Point end_width)
{
    sketch->facets[sketch->facet_count++] = (Facet){
        .kind = FACET_ARROW,
        .corners = {point_add(start, start_width), point_subtract(start, start_width),
                    point_subtract(end, end_width), point_add(end, end_width)},
        .corner_count = point_is_nothing(end_width) ? 3 : 4,
        .group = ARROW_GROUP,
        .ink = INK_ARROW,
        .place = NO_PLACE,
    };
}

static Point strip_point(const Camera *camera, const Strip *strip, float along)
{
    Vec3 offset = vec3_add(vec3_scale(strip->along, along),
                           vec3_scale(strip->across, (strip->low + strip->high) / 2));
    return camera_project(camera, vec3_add(strip->origin, offset));
}

/* A small head that nearly follows a row or a column is made to, as only then are its barbs sharp.
 */
static Point head_way(Point way)
{
    const float nearly = 0.8F;
    if (fabsf(way.y) * CELL_ASPECT < fabsf(way.x) * nearly)
        way.y = 0;
    else if (fabsf(way.x) < fabsf(way.y) * CELL_ASPECT * nearly / 2)
        way.x = 0;
    return point_unit(way);
}

static Point at_right_angles(Point way)
{
    return (Point){-way.y * CELL_ASPECT, way.x / CELL_ASPECT};
}

static void add_head(Sketch *sketch, Point base, Point way, float barb)
{
    const float slenderness = 1.4F, sharp_at_any_angle = 5;
    if (barb < sharp_at_any_angle)
        way = head_way(way);
    if (way.y == 0)
        base = (Point){roundf(base.x), roundf(2 * base.y) / 2};
    else if (way.x == 0)
        base = (Point){roundf(2 * base.x) / 2, roundf(base.y)};
    add_piece(sketch, base, point_add(base, point_scale(way, barb * slenderness)),
              point_scale(at_right_angles(way), barb), (Point){0, 0});
}

static void add_drawn_arrow(Sketch *sketch, const Puzzle *puzzle, const Camera *camera, Move move)
{
    const float overhang = 0.3F, barb_growth = 0.66F, shaft_share = 0.19F;
    Strip strip = best_strip(sketch, puzzle, move);
    Point tail = strip_point(camera, &strip, strip.start - overhang);
    Point tip = strip_point(camera, &strip, strip.end + overhang);
    Point way = point_unit(point_subtract(tip, tail));
    float barb =
        fmaxf(2, roundf(barb_growth * sqrtf((float)camera->extent.width))); /* In columns. */
    /* On a tip it is longer than the layer is wide. */
    float lacking = fmaxf(0, 3 * barb - point_length(point_subtract(tip, tail)));
    tail = point_subtract(tail, point_scale(way, lacking / 2));
    Point base = point_add(tip, point_scale(way, lacking / 2 - barb));
    Point shaft = point_scale(at_right_angles(way), barb * shaft_share);
    add_piece(sketch, tail, point_add(base, way), shaft, shaft);
    add_head(sketch, base, way, barb);
    if (move_steps(puzzle, move) * 2 == puzzle->step_count)
        sketch->facets[sketch->facet_count - 1].letter = '2';
}

void solid_add_arrow(Sketch *sketch, const Subject *subject, const Camera *camera)
{
    Move move = subject->marks->arrow;
    if (look_style(subject->look) == STYLE_BLOCKS && !subject->look->few_glyphs) {
        add_drawn_arrow(sketch, subject->puzzle, camera, move);
        return;
    }
    for (Facet *facet = sketch->facets; facet < sketch->facets + sketch->facet_count; facet++)
        facet->heading =
            camera_direction(camera, place_travel(subject->puzzle, facet->place, move));
}
