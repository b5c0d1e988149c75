#include "render/scene/solid.h"

#include "render/appearance.h"

Projection solid_viewpoint(const View *view)
{
    const Appearance *appearance = view->puzzle->type->appearance;
    Viewpoint from = view->from_below ? appearance->from_below : appearance->resting;
    if (!view->from_below && appearance->resting_in_cells.above != 0 &&
        look_style(&view->look) != STYLE_PIXELS)
        from = appearance->resting_in_cells;
    if (view->from_below && from.above == 0)
        from = (Viewpoint){appearance->resting.round, -appearance->resting.above};
    Projection from_front = {.across = {1, 0, 0}, .down = {0, -1, 0}, .eye = {0, 0, 1}};
    return projection_after(from_front,
                            quaternion_then(quaternion_about(UPWARD, -from.round),
                                            quaternion_about((Vec3){1, 0, 0}, from.above)));
}

Box solid_box(const Puzzle *puzzle, const Projection *projection)
{
    Box box = EMPTY_BOX;
    for (int face = 0; face < puzzle->face_count; face++)
        box_include_face(&box, puzzle, face, projection);
    return box;
}

/* A run of layers that moves as one. It is convex, so none of its polygons hides another. */
typedef struct {
    int axis, first, last;
    Quaternion rotation;
} Slab;

/* `side` is 1 for the plate that looks along the axis, and -1 for the one that looks against it. */
static void add_plate(Scene *scene, const Puzzle *puzzle, const Projection *projection, Slab slab,
                      float side)
{
    const Axis *axis = &puzzle->axes[slab.axis];
    int cut = side > 0 ? slab.first : slab.last + 1;
    Vec3 normal = vec3_scale(axis->direction, side);
    float distance = side * axis->cuts[cut];
    if (cut == 0 || cut == axis->layer_count || !projection_sees(projection, normal, distance))
        return;
    Outline outline = outline_of_section(puzzle, normal, distance);
    scene_project(scene, NO_PLACE, &outline, projection);
}

static void add_slab(Scene *scene, const Puzzle *puzzle, Projection projection, Slab slab,
                     uint8_t group)
{
    if (slab.first > slab.last)
        return;
    Polygon *first = &scene->polygons[scene->polygon_count];
    projection = projection_after(projection, slab.rotation);
    add_plate(scene, puzzle, &projection, slab, 1);
    add_plate(scene, puzzle, &projection, slab, -1);
    const uint16_t *starts = puzzle->layer_start[slab.axis];
    for (int i = starts[slab.first]; i < starts[slab.last + 1]; i++) {
        PlaceId place = puzzle->by_layer[slab.axis][i];
        if (face_is_in_view(puzzle, &projection, puzzle->places[place].face))
            scene_project_place(scene, puzzle, place, &projection);
    }
    for (Polygon *polygon = first; polygon < scene_end(scene); polygon++) {
        polygon->group = group;
        polygon->facing = quaternion_apply(slab.rotation, polygon->facing);
    }
}

void solid_scene(Scene *scene, const View *view, const Projection *projection, Pose pose)
{
    const Puzzle *puzzle = view->puzzle;
    Move layers = pose.angle == 0 ? move_rotation(puzzle, 0, 0) : pose.layers;
    const Axis *axis = &puzzle->axes[layers.axis];
    Quaternion tilt = quaternion_of_vector(pose.tilt);
    Slab before = {layers.axis, 0, layers.first - 1, tilt};
    Slab turning = {layers.axis, layers.first, layers.last,
                    quaternion_then(quaternion_about(axis->direction, pose.angle), tilt)};
    Slab after = {layers.axis, layers.last + 1, axis->layer_count - 1, tilt};

    /* They are drawn from back to front. A slab hides another only if it is on the viewer's side of
     * the cut between them. */
    float eye = vec3_dot(quaternion_apply(tilt, axis->direction), projection->eye);
    bool before_is_near = eye > projection->perspective * axis->cuts[layers.first];
    bool after_is_near = eye <= projection->perspective * axis->cuts[layers.last + 1];
    const Slab order[] = {before_is_near ? after : before,
                          before_is_near || after_is_near ? turning : after,
                          before_is_near  ? before
                          : after_is_near ? after
                                          : turning};
    scene->polygon_count = 0;
    for (uint8_t group = 0; group < 3; group++)
        add_slab(scene, puzzle, *projection, order[group], group);
    for (int i = 0; i < scene->polygon_count && view->azimuth != 0; i++)
        scene->polygons[i].facing =
            quaternion_apply(view_rotation(view), scene->polygons[i].facing);
}

/* A solid with opposite faces is seen from the opposite side. Any other is turned by the whole step
 * that shows most hidden faces, because its lattice fits only when its outline stays the same. */
View solid_from_behind(const View *view)
{
    const Puzzle *puzzle = view->puzzle;
    View behind = *view;
    behind.from_below = !view->from_below;
    Projection front = solid_viewpoint(view), back = solid_viewpoint(&behind);
    bool opposites = puzzle_opposite_face(puzzle, 0) != 0;
    int steps = puzzle->axes[puzzle->upright_axis].step_count, most = -1;
    /* With an odd number of sides, the lower faces stand between the upper ones. */
    if (opposites)
        steps = steps % 2 ? 2 * steps : 2;
    for (int step = 1; step < steps; step++) {
        View turned = {.azimuth = FULL_TURN * (float)step / (float)steps};
        Projection projection = projection_after(back, view_rotation(&turned));
        int revealed = 0;
        for (const Face *face = puzzle->faces; face < puzzle->faces + puzzle->face_count; face++)
            revealed += !projection_sees(&front, face->normal, 0) &&
                        projection_sees(&projection, face->normal, 0);
        if (revealed > most) {
            most = revealed;
            behind.azimuth = turned.azimuth;
        }
    }
    return behind;
}

/* A face's letter stands by the middle of an edge that it shares with a hidden face. */
static Label face_label(const Puzzle *puzzle, const Projection *projection, int face)
{
    Label label = {.symbol = puzzle->faces[face].symbol};
    Outline outline = outline_of_face(puzzle, face);
    label.middle = outline_middle(&outline);
    for (int hidden = puzzle->face_count - 1; hidden >= 0; hidden--) {
        if (face_is_in_view(puzzle, projection, hidden))
            continue;
        for (int i = 0; i < outline.count; i++)
            if (face_across_edge(puzzle, &outline, i) == hidden)
                label.anchors[label.anchor_count++] = vec3_scale(
                    vec3_add(outline.corners[i], outline.corners[(i + 1) % outline.count]), 0.5F);
    }
    return label;
}

static bool corner_shows(const Puzzle *puzzle, const Projection *projection, Vec3 corner)
{
    for (const Face *face = puzzle->faces; face < puzzle->faces + puzzle->face_count; face++)
        if (vec3_dot(face->normal, corner) > 0.99F * puzzle->face_distance &&
            projection_sees(projection, face->normal, puzzle->face_distance))
            return true;
    return false;
}

int solid_labels(const Puzzle *puzzle, const Projection *projection, Label labels[MAX_FACES])
{
    int count = 0;
    if (puzzle->type->appearance->letters_at_corners) {
        const char *const *far_corners = puzzle->type->appearance->far_corners;
        for (const Axis *axis = puzzle->axes; axis < puzzle->axes + puzzle->axis_count; axis++) {
            Vec3 tip = vec3_scale(axis->direction, axis->cuts[0]);
            if (corner_shows(puzzle, projection, tip))
                labels[count++] = (Label){axis->symbol, 1, .anchors = {tip}};
            Vec3 far = vec3_scale(axis->direction, axis->cuts[axis->layer_count]);
            if (far_corners && corner_shows(puzzle, projection, far))
                labels[count++] = (Label){far_corners[axis - puzzle->axes], 1, .anchors = {far}};
        }
        return count;
    }
    for (int face = 0; face < puzzle->face_count; face++)
        if (face_is_in_view(puzzle, projection, face))
            labels[count++] = face_label(puzzle, projection, face);
    return count;
}
