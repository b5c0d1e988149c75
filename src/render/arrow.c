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

/* Its barbs lie along a row or a column, on the border of cells, where they are sharpest. */
static void add_drawn_arrow(Sketch *sketch, const Puzzle *puzzle, const Camera *camera, Move move)
{
    const float overhang = 0.3F, columns_a_barb = 11;
    Strip strip = best_strip(sketch, puzzle, move);
    Point tail = strip_point(camera, &strip, strip.start - overhang);
    Point tip = strip_point(camera, &strip, strip.end + overhang);
    Point way = point_subtract(tip, tail);
    bool upright = fabsf(way.y) * CELL_ASPECT > fabsf(way.x);
    float barb =
        fmaxf(2, roundf((float)camera->extent.width / columns_a_barb)) + 0.5F; /* In columns. */
    Point across = upright ? (Point){1, 0} : (Point){0, 0.57F};
    Point step = point_scale(way, 1 / (upright ? fabsf(way.y) : fabsf(way.x)));
    float beyond_border =
        upright ? (roundf(tip.y) - tip.y) * step.y : (roundf(tip.x) - tip.x) * step.x;
    tip = point_add(tip, point_scale(step, beyond_border));
    Point head = point_scale(step, ceilf(upright ? barb / CELL_ASPECT : barb * 1.3F));
    Point shaft = point_scale(across, barb * (upright ? 0.28F : 0.2F));
    add_piece(sketch, tail, point_subtract(tip, head), shaft, shaft);
    int heads = move_steps(puzzle, move) * 2 == puzzle->step_count ? 2 : 1;
    for (int i = 0; i < heads; i++, tip = point_subtract(tip, head))
        add_piece(sketch, point_subtract(tip, head), tip, point_scale(across, barb), (Point){0, 0});
}

void solid_add_arrow(Sketch *sketch, const Subject *subject, const Camera *camera)
{
    Move move = subject->marks->arrow;
    if (look_style(subject->look) == STYLE_BLOCKS) {
        add_drawn_arrow(sketch, subject->puzzle, camera, move);
        return;
    }
    for (Facet *facet = sketch->facets; facet < sketch->facets + sketch->facet_count; facet++)
        facet->heading =
            camera_direction(camera, place_travel(subject->puzzle, facet->place, move));
}
