/* The 3D view in cells. */
#include "render/scene/solid.h"

#include "render/appearance.h"
#include "render/cells/arrow.h"
#include "render/cells/cells.h"
#include "render/cells/draw.h"
#include "render/cells/letters.h"

/* Light is fixed to the viewer, and comes from above: the top is bright, the front less so, and the
 * right side dim. The bottom is in shadow, or from below it would pass for the floor of a room. */
static Light usual_light(Vec3 facing, const View *view)
{
    enum { MOST_SHADED_COLOURS = 8 };
    /* Among many colours, a dim one would pass for another: white for grey, cream for white. */
    if (view->puzzle->face_count > MOST_SHADED_COLOURS)
        return facing.x > 0.4F ? LIGHT_MEDIUM : LIGHT_BRIGHT;
    if (fabsf(facing.y) >= fmaxf(facing.x, facing.z))
        return facing.y > 0 ? LIGHT_BRIGHT : LIGHT_DIM;
    if (view->from_below)
        return facing.z >= facing.x ? LIGHT_BRIGHT : LIGHT_MEDIUM;
    return facing.z >= facing.x ? LIGHT_MEDIUM : LIGHT_DIM;
}

static bool is_still(const Polygon *polygon, const Camera *camera)
{
    const float least_movement = 1e-6F;
    const Projection *own = &polygon->projection, *resting = &camera->projection;
    Vec3 eye = vec3_subtract(own->eye, resting->eye);
    Vec3 across = vec3_subtract(own->across, resting->across);
    return vec3_dot(eye, eye) + vec3_dot(across, across) < least_movement;
}

/* Makes a sticker's sloping sides upright, so that it is whole cells. Corners on the top face move
 * right and those on the right face move down, which keeps the two faces together. */
static void make_tile(Polygon *polygon, const Look *look, const Camera *camera)
{
    Point back = camera->lattice.steps[2], middle = polygon_middle(polygon);
    bool side = polygon->facing.x > 0.5F, top = fabsf(polygon->facing.y) > 0.5F;
    polygon->tile = true;
    if (look_style(look) == STYLE_BLOCKS)
        polygon->seam = (Point){0.5F, 0.5F};
    for (Point *at = polygon->corners; at < polygon->corners + polygon->corner_count; at++) {
        if (side && at->x > middle.x)
            at->y -= back.y;
        if (top && (at->y - middle.y) * back.y < 0)
            at->x += back.x;
    }
}

/* What the distance from `middle` to `point` must shrink to, to lie within a span. */
static float share_within(float middle, float point, int start, int length)
{
    float nearest = clamp_float(point, (float)start, (float)(start + length));
    return nearest == point ? 1 : (nearest - middle) / (point - middle);
}

/* A turning corner swings out beyond the resting puzzle. Where the view has no room for that, its
 * layers shrink toward the middle, which shows far less than a corner cut off. */
static void shrink_into(Polygon *first, const Polygon *end, Rect room)
{
    Point middle = first->projection.origin, share = {1, 1};
    for (const Polygon *polygon = first; polygon < end; polygon++)
        for (const Point *at = polygon->corners; at < polygon->corners + polygon->corner_count;
             at++) {
            share.x = lesser(share.x, share_within(middle.x, at->x, room.x, room.width));
            share.y = lesser(share.y, share_within(middle.y, at->y, room.y, room.height));
        }
    for (Polygon *polygon = first; polygon < end; polygon++)
        for (Point *at = polygon->corners; at < polygon->corners + polygon->corner_count; at++)
            *at = (Point){middle.x + (at->x - middle.x) * share.x,
                          middle.y + (at->y - middle.y) * share.y};
}

static void posed_scene(Scene *scene, const View *view, const Camera *camera, Pose pose)
{
    solid_scene(scene, view, &camera->projection, pose);
    for (Polygon *first = scene->polygons, *end = first; first < scene_end(scene); first = end) {
        bool still = is_still(first, camera);
        for (; end < scene_end(scene) && end->group == first->group; end++) {
            end->seam = camera->lattice.seam;
            if (still && camera->lattice.tiled && polygon_is_sticker(end))
                make_tile(end, &view->look, camera);
        }
        if (!view->puzzle->type->appearance->lattices)
            join_small_stickers(first, end, view);
        if (!still)
            shrink_into(first, end, view->room);
    }
}

static Rect extent(const View *view)
{
    return camera_for(view).extent;
}

bool cell_solid_is_cramped(const View *view)
{
    return camera_for(view).lattice.tiled;
}

static void scene_of(const View *view, Scene *scene)
{
    Camera camera = camera_for(view);
    posed_scene(scene, view, &camera, view->pose);
}

/* The words say which way the front goes, and the arrow may be behind, going the other way. So the
 * front always has small arrows. For a turn that lies parallel to it, the top has them. */
static int face_for_small_arrows(const Puzzle *puzzle, Move move)
{
    int front = net_unfold(puzzle).front;
    float facing = vec3_dot(puzzle->axes[move.axis].direction, puzzle->faces[front].normal);
    return fabsf(facing) > 0.99F ? puzzle_face_toward(puzzle, UPWARD) : front;
}

static void draw(const View *view, Canvas *canvas)
{
    Camera camera = camera_for(view);
    if (rect_is_empty(camera.extent))
        return;
    Scene scene;
    posed_scene(&scene, view, &camera, view->pose);
    const CellLattices *lattices = view->puzzle->type->appearance->lattices;
    for (Polygon *polygon = scene.polygons; polygon < scene_end(&scene); polygon++)
        style_polygon(polygon, view,
                      lattices && lattices->light ? lattices->light(polygon->facing)
                                                  : usual_light(polygon->facing, view));
    Move move = view->marks->arrow;
    draw_scene(canvas, &scene, camera.lattice.grain, view->room);
    if (view_has_arrow(view)) {
        bool enough = draw_arrow_outside(canvas, view, &scene, &camera) &&
                      arrow_tells_layers(view->puzzle, move);
        add_small_arrows(&scene, view->puzzle, move,
                         enough ? face_for_small_arrows(view->puzzle, move) : ALL_FACES);
        draw_scene(canvas, &scene, camera.lattice.grain, view->room);
    }
    if (view->marks->no_face_letters)
        return;
    if (!pose_is_at_rest(view->pose))
        posed_scene(&scene, view, &camera, (Pose){0});
    draw_letters(canvas, view, &scene, &camera);
}

const Renderer cell_solid = {extent, scene_of, .draw = draw};
