/* The arrow of a hint. Every layer, even one whose own face is hidden, crosses a face in view. */
#include "render/solid.h"

/* In front of every slab. */
enum { SHAFT_GROUP = UINT8_MAX - 2, MARKED_GROUP, HEAD_GROUP };

enum { HINT_MARKS = MARK_PIECE | MARK_GOAL };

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
        strip.marked += (facet->marks & HINT_MARKS) != 0;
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
static void add_piece(Sketch *sketch, uint8_t group, Point start, Point end, Point start_width,
                      Point end_width)
{
    sketch->facets[sketch->facet_count++] = (Facet){
        .kind = FACET_ARROW,
        .corners = {point_add(start, start_width), point_subtract(start, start_width),
                    point_subtract(end, end_width), point_add(end, end_width)},
        .corner_count = point_is_nothing(end_width) ? 3 : 4,
        .group = group,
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

typedef struct {
    Point base;
    Point length, barb; /* From the base to the point, and to either side. */
} Head;

/* A small head stands on the grid in the proportions that eighths and quadrants draw exactly. */
static Head head_at(Point base, Point way, float barb)
{
    const float sharp_at_any_angle = 4.5F, slenderness = 1.7F;
    if (barb < sharp_at_any_angle)
        way = head_way(way);
    Head head = {base, point_scale(way, barb * slenderness),
                 point_scale(at_right_angles(way), barb)};
    if (way.y == 0) {
        head.base = (Point){roundf(base.x), roundf(base.y)};
        head.length.x = way.x * (barb + 2);
    } else if (way.x == 0) {
        head.base = (Point){floorf(base.x) + 0.5F, roundf(base.y)};
        head.barb.x = barb + 0.25F;
        head.length.y = copysignf(barb + 0.25F, way.y);
    }
    return head;
}

static bool hides_a_mark(const Sketch *sketch, Head head)
{
    const Facet *facet =
        sketch_facet_at(sketch, point_add(head.base, point_scale(head.length, 1.0F / 3)));
    return facet && (facet->marks & HINT_MARKS);
}

/* At the end of the strip; or short of it, or else past it, to keep off a marked sticker. */
static Head place_head(const Sketch *sketch, Point tail, Point tip, float barb)
{
    Point way = point_unit(point_subtract(tip, tail));
    float length = point_length(point_subtract(tip, tail));
    for (int barbs = 3; (float)barbs * barb / 2 < length - barb; barbs += 2) {
        Head head =
            head_at(point_subtract(tip, point_scale(way, (float)barbs * barb / 2)), way, barb);
        if (!hides_a_mark(sketch, head))
            return head;
    }
    return head_at(point_add(tip, point_scale(way, barb)), way, barb);
}

/* Draws the marked stickers again, so that the shaft passes behind them. */
static void raise_marked(Sketch *sketch)
{
    for (int i = 0, count = sketch->facet_count; i < count; i++)
        if (sketch->facets[i].marks & HINT_MARKS) {
            Facet *copy = &sketch->facets[sketch->facet_count++];
            *copy = sketch->facets[i];
            copy->group = MARKED_GROUP;
        }
}

/* A pyramid's layers narrow to a point, so its arrow runs along their wide end, beside the cut. */
static void move_to_cut(Strip *strip, Vec3 axis)
{
    const float toward_cut = 0.2F, widening = 0.2F;
    if (vec3_dot(strip->across, axis) > 0)
        strip->high = strip->low -= toward_cut;
    else
        strip->low = strip->high += toward_cut;
    strip->start -= widening;
    strip->end += widening;
}

static void add_drawn_arrow(Sketch *sketch, const Puzzle *puzzle, const Camera *camera, Move move)
{
    const float overhang = 0.4F, barb_growth = 0.52F, shaft_share = 0.18F;
    Strip strip = best_strip(sketch, puzzle, move);
    if (puzzle->shape == SHAPE_PYRAMID && !move_is_rotation(puzzle, move))
        move_to_cut(&strip, puzzle->axes[move.axis].direction);
    Point tail = strip_point(camera, &strip, strip.start - overhang);
    Point tip = strip_point(camera, &strip, strip.end + overhang);
    Point way = point_unit(point_subtract(tip, tail));
    float barb = roundf(barb_growth * sqrtf((float)camera->extent.width)); /* In columns. */
    Head head = place_head(sketch, tail, tip, barb);
    /* The shaft follows the head onto the grid, and is never too short to see. */
    float length = fmaxf(point_dot(point_subtract(head.base, tail), way), 2 * barb);
    Point shaft = point_scale(at_right_angles(way), barb * shaft_share);
    add_piece(sketch, SHAFT_GROUP, point_subtract(head.base, point_scale(way, length)),
              point_add(head.base, way), shaft, shaft);
    if (puzzle->shape == SHAPE_CUBE)
        raise_marked(sketch);
    add_piece(sketch, HEAD_GROUP, head.base, point_add(head.base, head.length), head.barb,
              (Point){0, 0});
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
