#include "render/pixels/arrow.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* In widths of the shaft. */
static const float head_length = 3.3F, head_reach = 1.65F;

typedef struct {
    const Surroundings *around;
    Vec3 axis;   /* The arrow runs anticlockwise about it. */
    float size;  /* The shorter side of the bounds. */
    float width; /* Of the shaft. */
} Search;

typedef enum { SPOT_BLOCKED, SPOT_BEHIND, SPOT_CLEAR } Spot;

/* The arrow may pass behind the puzzle, but not in front of it. */
static Spot spot_at(const Search *search, Point point, bool far_side)
{
    float room = (head_reach + 0.25F) * search->width;
    if (!is_within(search->around->bounds, point, (Point){room, room}))
        return SPOT_BLOCKED;
    if (hull_clearance(&search->around->silhouette, point, NULL) > room + 0.01F * search->size)
        return SPOT_CLEAR;
    return far_side ? SPOT_BEHIND : SPOT_BLOCKED;
}

typedef struct {
    Point points[ARC_POINTS];
    Spot spots[ARC_POINTS];
} Circle;

static void trace_circle(Circle *circle, const Search *search, Vec3 middle, float radius)
{
    const Surroundings *around = search->around;
    Vec3 aside = fabsf(search->axis.y) < 0.5F ? UPWARD : (Vec3){1, 0, 0};
    Vec3 spoke = vec3_scale(vec3_unit(vec3_cross(search->axis, aside)), radius);
    Quaternion step = quaternion_about(search->axis, FULL_TURN / ARC_POINTS);
    for (int i = 0; i < ARC_POINTS; i++, spoke = quaternion_apply(step, spoke)) {
        circle->points[i] =
            project_to_pixels(around->context, around->projection, vec3_add(middle, spoke));
        circle->spots[i] =
            spot_at(search, circle->points[i], vec3_dot(spoke, around->projection->eye) < 0);
    }
}

/* The longest arc that begins and ends in clear view, and has no spot worse than `least`. */
static PixelArrow longest_arc(const Circle *circle, Spot least)
{
    int longest = 0, start = 0;
    for (int i = 0, run = 0; i < 2 * ARC_POINTS; i++) {
        Spot spot = circle->spots[i % ARC_POINTS];
        run = spot >= (run ? least : SPOT_CLEAR) ? run + 1 : 0;
        if (spot == SPOT_CLEAR && run > longest) {
            longest = run;
            start = i + 1 - run;
        }
    }
    PixelArrow arrow = {.count = min_int(longest, ARC_POINTS * 7 / 8)};
    for (int i = 0; i < arrow.count; i++)
        arrow.points[i] = circle->points[(start + i) % ARC_POINTS];
    return arrow;
}

static float length_of(const PixelArrow *arrow)
{
    float length = 0;
    for (int i = 1; i < arrow->count; i++)
        length += pixel_length(point_subtract(arrow->points[i], arrow->points[i - 1]));
    return length;
}

/* How far the puzzle reaches from an axis, where a plane across the axis cuts it. */
static float radius_at(const Puzzle *puzzle, Vec3 axis, float depth)
{
    Outline section = outline_of_section(puzzle, axis, depth);
    float most = 0;
    for (int i = 0; i < section.count; i++)
        most = greater(most, vec3_dot(section.corners[i], section.corners[i]) - depth * depth);
    return sqrtf(most);
}

/* Takes as much off each end as leaves it no longer than this. */
static void shorten(PixelArrow *arrow, float length)
{
    int kept = (int)((float)arrow->count * lesser(length / greater(length_of(arrow), 1), 1));
    memmove(arrow->points, arrow->points + (arrow->count - kept) / 2, (size_t)kept * sizeof(Point));
    arrow->count = kept;
}

/* An arc that is all in view is better the longer it is, and the nearer to its axis's end. */
static float merit_in_view(const Search *search, const PixelArrow *arrow, Vec3 middle)
{
    const Look *look = &search->around->context->view->look;
    const Projection *projection = search->around->projection;
    Point way =
        point_subtract(arrow->points[arrow->count / 2], in_pixels(look, projection->origin));
    Point aim = in_pixels(look, project_direction(projection, middle));
    float agreement = pixel_dot(way, aim) / greater(pixel_length(way) * pixel_length(aim), 1);
    float length = length_of(arrow);
    /* But a hairpin, which is a circle seen edge on, says little. */
    float span = pixel_length(point_subtract(arrow->points[0], arrow->points[arrow->count - 1]));
    /* And one underneath could be taken for a turn of the bottom layer. */
    float lowness = greater(way.y, 0) / greater(pixel_length(way), 1) * (1 - fabsf(search->axis.y));
    return (1 - 0.25F * lowness) * lesser(lesser(length, 1.5F * span) / search->size, 0.75F) *
           (0.8F + 0.2F * agreement);
}

/* An arc that passes behind the puzzle must show enough of its end to be seen as an arrow. */
static float merit_behind(const Search *search, const PixelArrow *arrow)
{
    PixelArrow end = {0};
    while (end.count < arrow->count) {
        Point point = arrow->points[arrow->count - 1 - end.count];
        if (spot_at(search, point, true) != SPOT_CLEAR)
            break;
        end.points[end.count++] = point;
    }
    return lesser(length_of(&end) / search->size, 0.5F);
}

/* A tight circle round the layers themselves is best. But that of an inner layer is nearly all in
 * front of the puzzle or behind it, so circles nearer the axis's end are tried too. */
PixelArrow arrow_for(const Surroundings *around)
{
    enum { DEPTHS = 6, DEPTHS_INWARD = 2, RADII = 7 };
    const DrawContext *context = around->context;
    const Puzzle *puzzle = context->view->puzzle;
    Move move = context->view->marks->arrow;
    const Axis *axis = &puzzle->axes[move.axis];
    float size = lesser(box_size(around->bounds).x, box_size(around->bounds).y);
    Search search = {around, vec3_scale(axis->direction, move.amount > 0 ? -1 : 1), size,
                     lesser(1.2F + 0.015F * size, 3.2F + 0.0095F * size)};
    float own = (axis->cuts[move.first] + axis->cuts[move.last + 1]) / 2;
    int before = move.first, after = axis->layer_count - 1 - move.last;
    /* For a middle layer the far end of the axis is used, because there the near side of the circle
     * is clear of the puzzle. */
    bool to_tip =
        before == after ? vec3_dot(axis->direction, around->projection->eye) < 0 : before < after;
    float end = axis->cuts[to_tip ? 0 : axis->layer_count];
    float widest = radius_at(puzzle, axis->direction, own), best_merit = 0;
    PixelArrow best = {0};
    for (int choice = 0; choice < (DEPTHS_INWARD + DEPTHS) * RADII; choice++) {
        int depth = choice / RADII - DEPTHS_INWARD, radius = choice % RADII;
        Vec3 middle = vec3_scale(axis->direction, own + (end - (depth < 0 ? -end / 2 : own)) *
                                                            (float)depth / (DEPTHS - 1));
        Circle circle;
        trace_circle(&circle, &search, middle,
                     widest + 0.03F * size / context->unit * (float)radius);
        PixelArrow arcs[] = {longest_arc(&circle, SPOT_CLEAR), longest_arc(&circle, SPOT_BEHIND)};
        shorten(&arcs[0], 0.95F * size);
        for (int behind = 0; behind < 2 && arcs[0].count > 1; behind++) {
            float merit =
                behind ? merit_behind(&search, &arcs[1]) : merit_in_view(&search, &arcs[0], middle);
            merit *= 1 - 0.035F * (float)abs(depth) - 0.015F * (float)radius;
            if (merit > best_merit) {
                best_merit = merit;
                best = arcs[behind];
            }
        }
    }
    best.width = search.width;
    best.doubled = abs(move.amount) > 1;
    return best;
}

float arrow_distance(const PixelArrow *arrow, Point point)
{
    float least = INFINITY;
    for (int i = 0; i < arrow->count; i++)
        least = lesser(least, pixel_length(point_subtract(arrow->points[i], point)));
    return least;
}

/* The point so far back from the tip along the arrow, or else its tail. */
static Point point_behind_tip(const PixelArrow *arrow, float distance)
{
    for (int i = arrow->count - 1; i > 0; i--) {
        float length = pixel_length(point_subtract(arrow->points[i - 1], arrow->points[i]));
        if (distance < length)
            return point_between(arrow->points[i], arrow->points[i - 1], distance / length);
        distance -= length;
    }
    return arrow->points[0];
}

static void draw_head(VectorDrawing *drawing, const PixelArrow *arrow, float behind_tip,
                      Rgba colour)
{
    float length = head_length * arrow->width;
    Point tip = point_behind_tip(arrow, behind_tip),
          base = point_behind_tip(arrow, behind_tip + length);
    Point barb = pixel_perpendicular(base, tip, head_reach * arrow->width);
    const Point corners[] = {tip, point_add(base, barb),
                             point_behind_tip(arrow, behind_tip + 0.85F * length),
                             point_subtract(base, barb)};
    drawing_area(drawing, colour);
    path_rounded(drawing, corners, 4, 0.55F * arrow->width);
}

/* The shaft swells from a fine tail, so that even a part of it tells which way it goes. */
void draw_arrow(const DrawContext *context, const PixelArrow *arrow)
{
    enum { STEPS = 80 };
    if (arrow->count < 2)
        return;
    float neck = 0.7F * head_length * arrow->width, shaft = length_of(arrow) - neck;
    drawing_area(context->drawing, context->theme.hint);
    for (int step = -STEPS; step <= STEPS + 1; step++) {
        float share = (float)(step > 0 ? step - 1 : -step) / STEPS,
              back = neck + shaft * (1 - share);
        float half = arrow->width * (0.1F + 0.42F * sqrtf(share)) * (step > 0 ? 1 : -1);
        Point aside = pixel_perpendicular(point_behind_tip(arrow, back + 4),
                                          point_behind_tip(arrow, back - 4), half);
        path_to(context->drawing, point_add(point_behind_tip(arrow, back), aside));
    }
    draw_head(context->drawing, arrow, 0, context->theme.hint);
    if (arrow->doubled)
        draw_head(context->drawing, arrow, head_length * arrow->width, context->theme.hint);
}
