#include "render/solid.h"

#include "render/spin.h"

/* A run of layers that moves as one. It is convex, so none of its facets hides another. */
typedef struct {
    int first, last;
    Spin spin;
    uint8_t group;
} Slab;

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
        for (int corner = 0; corner < puzzle->outline_count; corner++) {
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
    Facet *facet = &sketch->facets[sketch->facet_count++];
    *facet = (Facet){.kind = FACET_PLATE,
                     .corner_count = (uint8_t)puzzle->step_count,
                     .group = slab->group,
                     .ink = INK_PLATE,
                     .rim = INK_SEAM,
                     .seam = camera->seam,
                     .place = NO_PLACE};
    Vec3 corner = plate_corner(puzzle, axis, cut);
    for (int i = 0; i < puzzle->step_count; i++) {
        Vec3 point =
            vec3_rotate(corner, direction, FULL_TURN * (float)i / (float)puzzle->step_count);
        facet->corners[i] = camera_project(camera, spin_apply(slab->spin, point));
    }
}

/* Stands a sticker's sloping sides upright, so that it is whole cells. The top's move out to the
 * right and the right face's down, which keeps the two faces together. */
static void make_step(Facet *facet, const Camera *camera, Vec3 normal)
{
    Point back = camera_direction(camera, (Vec3){0, 0, -1}), middle = facet_middle(facet);
    bool side = normal.x > 0.5F, top = fabsf(normal.y) > 0.5F;
    /* A tile of one row keeps most of its height by giving its seam a whole column instead. */
    if (top && !point_is_nothing(facet->seam))
        facet->seam = (Point){2 * facet->seam.x, facet->seam.y / 2};
    for (Point *corner = facet->corners; corner < facet->corners + facet->corner_count; corner++) {
        if (side && corner->x > middle.x)
            corner->y -= back.y;
        if (top && (corner->y - middle.y) * back.y < 0)
            corner->x += back.x;
        *corner = point_add(*corner, point_subtract(facet->seam, camera->seam));
    }
}

static void add_slab(Sketch *sketch, const Subject *subject, const Camera *camera, int axis,
                     const Slab *slab)
{
    const float all_but_still = 0.9999999F;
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
        Facet *facet = sketch_add_sticker(sketch, subject->look, puzzle, id,
                                          puzzle->faces[subject->state->stickers[id]].colour,
                                          light_on(puzzle, normal), subject->marks->places[id]);
        facet->group = slab->group;
        for (int corner = 0; corner < puzzle->outline_count; corner++)
            facet->corners[corner] =
                camera_project(camera, spin_apply(slab->spin, place->outline[corner]));
        if (camera->stepped && slab->spin.scalar > all_but_still)
            make_step(facet, camera, normal);
    }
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
    sketch_start(sketch, camera->seam);
    sketch->halves_only = camera->halves_only;
    for (int i = 0; i < SLABS; i++) {
        Slab *slab = &slabs[tip_is_near ? SLABS - 1 - i : i];
        slab->group = (uint8_t)i;
        add_slab(sketch, subject, camera, layers.axis, slab);
    }
}

Vec3 place_heading(const Puzzle *puzzle, PlaceId place, int axis)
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
    return vec3_scale(place_heading(puzzle, (PlaceId)place, move.axis), move_angle(puzzle, move));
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
