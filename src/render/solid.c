#include "render/solid.h"

#include "render/spin.h"

/* A run of layers that moves as one. It is convex, so none of its facets hides another. */
typedef struct {
    int first, last;
    Spin spin;
    uint8_t group;
} Slab;

static bool is_still(const Slab *slab)
{
    const float all_but_one = 0.9999999F;
    return slab->spin.scalar > all_but_one;
}

/* Light is fixed to the viewer: it is that of the resting face which looks most the same way. */
static Light light_on(const Puzzle *puzzle, Vec3 normal)
{
    if (puzzle->shape == SHAPE_PYRAMID)
        return normal.y < -0.6F ? LIGHT_MEDIUM : normal.x > 0.4F ? LIGHT_DIM : LIGHT_BRIGHT;
    if (fabsf(normal.y) >= fmaxf(normal.x, normal.z))
        return LIGHT_BRIGHT;
    return normal.z >= normal.x ? LIGHT_MEDIUM : LIGHT_DIM;
}

/* The corner of the cut that is farthest from the axis; the others are a step of a turn apart. */
static Vec3 plate_corner(const Puzzle *puzzle, int axis, int cut)
{
    const float tolerance = 0.01F;
    Vec3 direction = puzzle->axes[axis].direction, best = {0, 0, 0};
    for (int i = puzzle->layer_start[axis][cut]; i < puzzle->layer_start[axis][cut + 1]; i++)
        for (int corner = 0; corner < puzzle->places[0].corner_count; corner++) {
            Vec3 point = puzzle->places[puzzle->by_layer[axis][i]].outline[corner];
            if (fabsf(vec3_dot(point, direction) - puzzle->axes[axis].cuts[cut]) < tolerance &&
                vec3_dot(point, point) > vec3_dot(best, best))
                best = point;
        }
    return best;
}

/* `side` is 1 for the plate that looks along the axis, and -1 for the one that looks against it. */
static void add_plate(Sketch *sketch, const Puzzle *puzzle, const Camera *camera, int axis,
                      const Slab *slab, int side)
{
    int cut = side > 0 ? slab->first : slab->last + 1;
    Vec3 direction = puzzle->axes[axis].direction;
    if (cut == 0 || cut == puzzle->layer_count ||
        !camera_sees(camera, spin_apply(slab->spin, vec3_scale(direction, (float)side))))
        return;
    Facet *facet = sketch_add(sketch, (Facet){.kind = FACET_PLATE,
                                              .corner_count = (uint8_t)puzzle->step_count,
                                              .group = slab->group,
                                              .ink = INK_PLATE,
                                              .rim = INK_SEAM,
                                              .seam = camera->seam,
                                              .place = NO_PLACE});
    Vec3 corner = plate_corner(puzzle, axis, cut);
    for (int i = 0; i < puzzle->step_count; i++) {
        Vec3 point =
            vec3_rotate(corner, direction, FULL_TURN * (float)i / (float)puzzle->step_count);
        facet->corners[i] = camera_project(camera, spin_apply(slab->spin, point));
    }
}

/* Stands a sticker's sloping sides upright, so that it is whole cells. The top's move out to the
 * right and the right face's down, which keeps the two faces together. */
static void make_tile(Facet *facet, const Look *look, const Camera *camera, Vec3 normal)
{
    Point back = camera_direction(camera, (Vec3){0, 0, -1}), middle = facet_middle(facet);
    bool side = normal.x > 0.5F, top = fabsf(normal.y) > 0.5F;
    facet->tile = true;
    if (look_style(look) == STYLE_BLOCKS)
        facet->seam = (Point){0.5F, 0.5F};
    for (Point *corner = facet->corners; corner < facet->corners + facet->corner_count; corner++) {
        if (side && corner->x > middle.x)
            corner->y -= back.y;
        if (top && (corner->y - middle.y) * back.y < 0)
            corner->x += back.x;
    }
}

static void add_slab(Sketch *sketch, const Subject *subject, const Camera *camera, int axis,
                     const Slab *slab)
{
    const Puzzle *puzzle = subject->puzzle;
    if (slab->first > slab->last)
        return;
    add_plate(sketch, puzzle, camera, axis, slab, 1);
    add_plate(sketch, puzzle, camera, axis, slab, -1);
    const uint16_t *starts = puzzle->layer_start[axis];
    for (int i = starts[slab->first]; i < starts[slab->last + 1]; i++) {
        PlaceId id = puzzle->by_layer[axis][i];
        const Place *place = &puzzle->places[id];
        Vec3 normal = spin_apply(slab->spin, puzzle->faces[place->face].normal);
        if (!camera_sees(camera, normal))
            continue;
        Facet *facet = subject_add_sticker(sketch, subject, id, light_on(puzzle, normal));
        facet->seam = camera->seam;
        facet->group = slab->group;
        for (int corner = 0; corner < puzzle->places[0].corner_count; corner++)
            facet->corners[corner] =
                camera_project(camera, spin_apply(slab->spin, place->outline[corner]));
        if (camera->tiled && is_still(slab))
            make_tile(facet, subject->look, camera, normal);
    }
}

/* What the distance from `middle` to `point` must shrink to, to lie within a span. */
static float share_within(float middle, float point, int start, int length)
{
    float nearest = fminf(fmaxf(point, (float)start), (float)(start + length));
    return nearest == point ? 1 : (nearest - middle) / (point - middle);
}

/* A turning corner swings out beyond the resting puzzle. Where the view has no room for that, its
 * slab draws in toward the middle, which shows far less than a corner cut off. */
static void draw_in(Facet *first, const Facet *end, const Camera *camera)
{
    Rect room = camera->room;
    Point middle = camera->origin, share = {1, 1};
    for (const Facet *facet = first; facet < end; facet++)
        for (const Point *at = facet->corners; at < facet->corners + facet->corner_count; at++) {
            share.x = fminf(share.x, share_within(middle.x, at->x, room.x, room.width));
            share.y = fminf(share.y, share_within(middle.y, at->y, room.y, room.height));
        }
    for (Facet *facet = first; facet < end; facet++)
        for (Point *at = facet->corners; at < facet->corners + facet->corner_count; at++)
            *at = (Point){middle.x + (at->x - middle.x) * share.x,
                          middle.y + (at->y - middle.y) * share.y};
}

void solid_sketch(Sketch *sketch, const Subject *subject, const Camera *camera, Pose pose)
{
    enum { SLABS = 3 };
    const Puzzle *puzzle = subject->puzzle;
    Move layers = pose.angle == 0 ? move_rotation(puzzle, 0, 0) : pose.layers;
    Vec3 axis = puzzle->axes[layers.axis].direction;
    Spin tilt = spin_of_vector(pose.tilt);
    Slab slabs[SLABS] = {
        {0, layers.first - 1, tilt, 0},
        {layers.first, layers.last, spin_then(spin_about(axis, pose.angle), tilt), 0},
        {layers.last + 1, puzzle->layer_count - 1, tilt, 0},
    };
    bool tip_is_near = vec3_dot(spin_apply(tilt, axis), camera->eye) > 0;
    sketch_start(sketch, camera->grain);
    for (int i = 0; i < SLABS; i++) {
        Slab *slab = &slabs[tip_is_near ? SLABS - 1 - i : i];
        slab->group = (uint8_t)i;
        Facet *first = &sketch->facets[sketch->facet_count];
        add_slab(sketch, subject, camera, layers.axis, slab);
        if (!is_still(slab))
            draw_in(first, sketch_end(sketch), camera);
    }
}

void solid_draw(Canvas *canvas, Rect rect, const Subject *subject, Pose pose)
{
    const Puzzle *puzzle = subject->puzzle;
    Camera camera = camera_for(puzzle, subject->look, rect, subject->marks->from_below);
    if (rect_is_empty(camera.extent))
        return;
    Sketch sketch;
    solid_sketch(&sketch, subject, &camera, (Pose){0});
    if (!subject->marks->no_face_letters)
        solid_draw_letters(canvas, rect, puzzle, &sketch, &camera);
    if (!pose_is_at_rest(pose))
        solid_sketch(&sketch, subject, &camera, pose);
    else if (subject->marks->arrow.amount)
        solid_add_arrow(&sketch, subject, &camera);
    sketch_draw(&sketch, canvas, rect);
}
