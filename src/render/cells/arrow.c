#include "render/cells/arrow.h"

/* In front of every slab. */
enum { SHAFT_GROUP = UINT8_MAX - 2, MARKED_GROUP, HEAD_GROUP };

enum { HINT_MARKS = MARK_PIECE | MARK_GOAL };

/* Every layer crosses a face in view, even one whose own face is hidden. This is the part of a face
 * that the turning layers cross, along the way that they go and across it. */
typedef struct {
    Vec3 origin, along, across;
    float start, end, low, high;
    float area; /* On the screen. */
    int marked;
} Strip;

static Strip strip_on(const Scene *scene, const Puzzle *puzzle, Move move, int face)
{
    Strip strip = {0};
    for (const Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++) {
        Vec3 travel = place_travel(puzzle, polygon->place, move);
        if (vec3_dot(travel, travel) == 0 || puzzle->places[polygon->place].face != face)
            continue;
        Vec3 centre = puzzle->places[polygon->place].centre;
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
        strip.area += fabsf(polygon_area(polygon));
        strip.marked += (polygon->marks & HINT_MARKS) != 0;
    }
    return strip;
}

/* A side shows its stickers better than the top does, and the front is where eyes go first; but the
 * arrow keeps off marked stickers where it can. */
static Strip best_strip(const Scene *scene, const Puzzle *puzzle, Move move)
{
    Strip best = {0};
    for (int face = 0; face < puzzle->face_count; face++) {
        Strip strip = strip_on(scene, puzzle, move, face);
        Vec3 normal = puzzle->faces[face].normal;
        strip.area *= (2 + normal.z - fabsf(normal.y)) / (float)(1 + 3 * strip.marked);
        if (strip.area > best.area)
            best = strip;
    }
    return best;
}

static Point strip_point(const Camera *camera, const Strip *strip, float along)
{
    Vec3 offset = vec3_add(vec3_scale(strip->along, along),
                           vec3_scale(strip->across, (strip->low + strip->high) / 2));
    return project(&camera->projection, vec3_add(strip->origin, offset));
}

static Polygon arrow_polygon(uint8_t group, int corner_count)
{
    return (Polygon){.kind = POLYGON_ARROW,
                     .corner_count = (uint8_t)corner_count,
                     .group = group,
                     .ink = INK_ARROW,
                     .place = NO_PLACE};
}

/* A head is sharp only where its edges are level, upright or at a slope that block glyphs draw
 * exactly. So it stands on the grid, and points the nearest of eight ways. `barb` is its half
 * width, in columns. */
static Polygon head_at(Point middle, Point way, float barb)
{
    const float nearly_straight = 0.36F;
    const float least_slanted = 4; /* A smaller slanted head is a blot, and points level instead. */
    Polygon head = arrow_polygon(HEAD_GROUP, 3);
    Point *corners = head.corners, sign = {copysignf(1, way.x), copysignf(1, way.y)};
    if (fabsf(way.x) < nearly_straight) {
        float half = barb + 0.25F;
        Point base = {floorf(middle.x) + 0.5F, roundf(middle.y - sign.y * half / 3)};
        corners[0] = (Point){base.x, base.y + sign.y * half};
        corners[1] = (Point){base.x - half, base.y};
        corners[2] = (Point){base.x + half, base.y};
    } else if (fabsf(way.y) * CELL_ASPECT <
               (barb < least_slanted ? fabsf(way.x) * 2 : nearly_straight)) {
        Point base = {roundf(middle.x - sign.x * (barb + 1) / 3), roundf(middle.y)};
        float half = (barb + 0.5F) / CELL_ASPECT;
        corners[0] = (Point){base.x + sign.x * half * CELL_ASPECT, base.y};
        corners[1] = (Point){base.x, base.y - half};
        corners[2] = (Point){base.x, base.y + half};
    } else {
        float leg = 2 * barb + 0.5F;
        corners[0] = (Point){roundf(middle.x + sign.x * leg / 3),
                             roundf(middle.y * CELL_ASPECT + sign.y * leg / 3) / CELL_ASPECT};
        corners[1] = (Point){corners[0].x - sign.x * leg, corners[0].y};
        corners[2] = (Point){corners[0].x, corners[0].y - sign.y * leg / CELL_ASPECT};
    }
    return head;
}

/* At the end of the strip, or short of it where that keeps it off a marked sticker. */
static Polygon place_head(const Scene *scene, Point tail, Point tip, float barb)
{
    Point way = point_unit(point_subtract(tip, tail)), step = point_scale(way, barb);
    int room = (int)(point_length(point_subtract(tip, tail)) / barb) - 2;
    for (int back = 1; back <= room; back++) {
        Point middle = point_subtract(tip, point_scale(step, (float)back));
        const Polygon *under = scene_polygon_at(scene, middle);
        if (!under || !(under->marks & HINT_MARKS))
            return head_at(middle, way, barb);
    }
    return head_at(point_subtract(tip, step), way, barb);
}

/* Its tail is cut along the grid, where no glyph can fray it. */
static Polygon shaft_between(Point start, Point end, float half_width)
{
    Point way = point_unit(point_subtract(end, start));
    bool shallow = fabsf(way.x) > fabsf(way.y) * CELL_ASPECT;
    float to_grid =
        shallow ? (roundf(start.x) - start.x) / way.x : (roundf(start.y) - start.y) / way.y;
    start = point_add(start, point_scale(way, to_grid));

    Point aside = shallow ? (Point){0, half_width / CELL_ASPECT / way.x}
                          : (Point){half_width / CELL_ASPECT / way.y, 0};
    Polygon shaft = arrow_polygon(SHAFT_GROUP, 4);
    shaft.corners[0] = point_add(start, aside);
    shaft.corners[1] = point_subtract(start, aside);
    shaft.corners[2] = point_subtract(end, aside);
    shaft.corners[3] = point_add(end, aside);
    return shaft;
}

/* Draws the marked stickers again, so that the shaft passes behind them. */
static void raise_marked(Scene *scene)
{
    for (int i = 0, count = scene->polygon_count; i < count; i++)
        if (scene->polygons[i].marks & HINT_MARKS)
            scene_add(scene, scene->polygons[i])->group = MARKED_GROUP;
}

/* Where layers narrow to a corner, the arrow runs along their wide end, beside the cut. */
static void move_to_cut(Strip *strip, Vec3 axis)
{
    const float toward_cut = 0.2F;
    if (vec3_dot(strip->across, axis) > 0)
        strip->high = strip->low -= toward_cut;
    else
        strip->low = strip->high += toward_cut;
}

/* A head grows more slowly than the puzzle, and is never out of scale with a sticker or a shaft. */
static float barb_for(const Camera *camera, float length)
{
    const float by_puzzle = 0.52F, by_sticker = 1.15F, by_length = 0.18F, least = 2;
    float sticker_width = point_length(project_direction(&camera->projection, (Vec3){1, 0, 0}));
    float barb =
        fminf(by_puzzle * sqrtf((float)camera->extent.width), by_sticker * sqrtf(sticker_width));
    return fmaxf(least, roundf(fminf(barb, by_length * length)));
}

static void add_drawn_arrow(Scene *scene, const Puzzle *puzzle, const Camera *camera, Move move)
{
    const float overhang = 0.4F, shaft_share = 0.18F;
    Strip strip = best_strip(scene, puzzle, move);
    const Axis *axis = &puzzle->axes[move.axis];
    bool ends_in_corner = axis->cuts[0] > 1.01F * puzzle->face_distance;
    if (ends_in_corner && !move_is_rotation(puzzle, move))
        move_to_cut(&strip, axis->direction);
    Point tail = strip_point(camera, &strip, strip.start - overhang);
    Point tip = strip_point(camera, &strip, strip.end + overhang);
    Point way = point_unit(point_subtract(tip, tail));
    float barb = barb_for(camera, point_length(point_subtract(tip, tail)));
    /* A tip is too small to hold a head, which stands just past it. */
    bool on_tip = puzzle->has_tips && move.last == 0;
    Polygon head =
        on_tip ? head_at(point_add(tip, way), way, barb) : place_head(scene, tail, tip, barb);
    if (move_steps(puzzle, move) * 2 == axis->step_count)
        head.letter = '2';
    /* The shaft follows the head onto the grid, and is never too short to see. */
    Point neck = polygon_middle(&head);
    float length = fmaxf(point_dot(point_subtract(neck, tail), way), 2 * barb);
    scene_add(scene, shaft_between(point_subtract(neck, point_scale(way, length)), neck,
                                   fmaxf(barb * shaft_share, 0.5F)));
    /* Behind a 2x2's stickers too little of it would be left. */
    if (!ends_in_corner && puzzle->layer_count > 2)
        raise_marked(scene);
    scene_add(scene, head);
}

void add_arrow(Scene *scene, const View *view, const Camera *camera)
{
    Move move = view->marks->arrow;
    const Look *look = &view->look;
    /* Of eight colours, the stickers and rims leave none for it. */
    if (look_style(look) == STYLE_BLOCKS && !look->few_glyphs && look->depth > DEPTH_8) {
        add_drawn_arrow(scene, view->puzzle, camera, move);
        return;
    }
    for (Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++)
        polygon->heading = project_direction(&camera->projection,
                                             place_travel(view->puzzle, polygon->place, move));
}
