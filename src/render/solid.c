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
                     .place = NO_PLACE};
    Vec3 corner = plate_corner(puzzle, axis, cut);
    for (int i = 0; i < puzzle->step_count; i++) {
        Vec3 point =
            vec3_rotate(corner, direction, FULL_TURN * (float)i / (float)puzzle->step_count);
        facet->corners[i] = camera_project(camera, spin_apply(slab->spin, point));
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
        Facet *facet = sketch_add_sticker(sketch, subject->look, puzzle, id,
                                          puzzle->faces[subject->state->stickers[id]].colour,
                                          light_on(puzzle, normal), subject->marks->places[id]);
        facet->group = slab->group;
        for (int corner = 0; corner < puzzle->outline_count; corner++)
            facet->corners[corner] =
                camera_project(camera, spin_apply(slab->spin, place->outline[corner]));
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

static bool is_clear(const Sketch *sketch, const Camera *camera, int x, int y)
{
    if (!rect_contains(camera->extent, x, y))
        return false;
    for (int down = 0; down <= 1; down++)
        for (int across = -1; across <= 2; across += 3)
            if (sketch_facet_at(sketch,
                                (Point){(float)(x + across), (float)y + 1.6F * (float)down - 0.3F}))
                return false;
    return true;
}

/* Puts a letter on the first clear cell along a line. False where it leaves the view first. */
static bool put_letter_beyond(Canvas *canvas, const Sketch *sketch, const Camera *camera,
                              Point from, Point way, char letter)
{
    enum { REACH = 7 };
    Point step = point_scale(way, 1 / sqrtf(point_dot(way, way)));
    for (int i = 1; i <= REACH; i++) {
        Point at = point_add(from, point_scale(step, (float)i));
        int x = (int)floorf(at.x), y = (int)floorf(at.y);
        if (is_clear(sketch, camera, x, y)) {
            canvas_put(canvas, x, y, (uint32_t)letter, PEN_BOLD);
            return true;
        }
    }
    return false;
}

/* Each stands beside the middle of one of its face's outer edges. */
static void draw_face_letters(Canvas *canvas, const Puzzle *puzzle, const Sketch *sketch,
                              const Camera *camera)
{
    float half = (float)puzzle->layer_count / 2;
    for (const Face *face = puzzle->faces; face < puzzle->faces + puzzle->face_count; face++) {
        if (!camera_sees(camera, face->normal))
            continue;
        for (int other = puzzle->face_count - 1; other >= 0; other--) {
            Vec3 way = puzzle->faces[other].normal;
            if (camera_sees(camera, way) || vec3_dot(way, face->normal) < -0.5F)
                continue;
            Vec3 edge = vec3_scale(vec3_add(face->normal, way), half);
            if (put_letter_beyond(canvas, sketch, camera, camera_project(camera, edge),
                                  camera_direction(camera, vec3_add(way, face->normal)),
                                  face->letter))
                break;
        }
    }
}

/* A pyramid's turns are named after its corners. */
static void draw_corner_letters(Canvas *canvas, const Puzzle *puzzle, const Camera *camera)
{
    Rect extent = camera->extent;
    for (const Axis *axis = puzzle->axes; axis < puzzle->axes + puzzle->axis_count; axis++) {
        Point corner = camera_project(camera, vec3_scale(axis->direction, axis->cuts[0]));
        int x = (int)roundf(corner.x), y = (int)roundf(corner.y);
        bool outermost = x >= extent.x + extent.width - 3;
        x += axis == &puzzle->axes[PYRAMID_AXIS_L] ? -2
             : axis == puzzle->axes                ? -4
             : outermost                           ? 1
                                                   : 3;
        canvas_put(canvas, x, y > extent.y ? y - 1 : y, (uint32_t)axis->letter, PEN_BOLD);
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
    if (!subject->marks->no_face_letters) {
        if (puzzle->shape == SHAPE_CUBE)
            draw_face_letters(canvas, puzzle, &sketch, &camera);
        else
            draw_corner_letters(canvas, puzzle, &camera);
    }
    if (pose.angle != 0 || vec3_dot(pose.tilt, pose.tilt) != 0)
        solid_sketch(&sketch, subject, &camera, pose);
    else if (subject->marks->arrow.amount)
        solid_add_arrow(&sketch, subject, &camera);
    sketch_draw(&sketch, canvas, rect);
}
