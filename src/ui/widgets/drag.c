#include "ui/widgets/drag.h"

#include "render/appearance.h"
#include "render/scene/face.h"

/* A flick carries a layer on for COAST_TIME, unless the pointer had stopped before release. */
enum { COAST_TIME = 110, STOPPED_TIME = 90, SHORTEST_INTERVAL = 8 };

/* In columns. A single cell says too little about the direction, and may be a slip of the hand. */
static const float least_drag = 1.9F, least_drag_by_pixel = 0.7F;

/* Until the layer has turned this far, in radians, the pointer can still change its mind. */
static const float committed_angle = 0.35F;

/* How far the pointer is from the sticker's middle, toward the end of an axis that is over its
 * face. */
static float lean_toward(const Puzzle *puzzle, const Polygon *sticker, Point pointer, int axis)
{
    Vec3 direction = puzzle->axes[axis].direction,
         normal = puzzle->faces[puzzle->places[sticker->place].face].normal;
    float height = vec3_dot(direction, normal);
    Vec3 across = vec3_scale(vec3_subtract(direction, vec3_scale(normal, height)), height);
    return point_dot(point_subtract(pointer, polygon_middle(sticker)),
                     project_direction(&sticker->projection, across));
}

/* How a drag about the axis would carry a sticker; zero where none can be made. */
static Vec3 drag_velocity(const Puzzle *puzzle, int place, int axis)
{
    int layer = puzzle->places[place].layer[axis];
    bool is_inner = layer > 0 && layer < puzzle->layer_count - 1;
    return is_inner && puzzle->type->appearance->drags_faces_only
               ? (Vec3){0, 0, 0}
               : place_velocity(puzzle, (PlaceId)place, axis);
}

/* Where two axes would carry a sticker along one line, the drag is about the one that it is further
 * from. Where it is as far from both, it is the one on whose side the sticker was taken hold of. */
static bool is_outrun(const Puzzle *puzzle, const Polygon *sticker, Point pointer, int axis)
{
    const float tolerance = 1e-3F;
    Vec3 own = drag_velocity(puzzle, sticker->place, axis);
    for (int other = 0; other < puzzle->axis_count; other++) {
        Vec3 velocity = drag_velocity(puzzle, sticker->place, other),
             skew = vec3_cross(own, velocity);
        float lead = vec3_dot(velocity, velocity) - vec3_dot(own, own);
        if (fabsf(lead) < tolerance)
            lead = lean_toward(puzzle, sticker, pointer, other) -
                   lean_toward(puzzle, sticker, pointer, axis);
        if (vec3_dot(skew, skew) < tolerance && lead > tolerance)
            return true;
    }
    return false;
}

/* How far the pointer goes for a radian about an axis. A step of a turn takes a drag of most of a
 * face, however near its axis the sticker is. */
static Point travel_of(const Puzzle *puzzle, const Polygon *sticker, Point pointer, int axis)
{
    const float share_of_face = 0.8F;
    PlaceId place = (PlaceId)sticker->place;
    Vec3 velocity = drag_velocity(puzzle, place, axis);
    if (vec3_dot(velocity, velocity) == 0 || is_outrun(puzzle, sticker, pointer, axis))
        return (Point){0, 0};
    float face_width = box_size(face_box(puzzle, puzzle->places[place].face)).x;
    float reach = share_of_face * face_width * (float)puzzle->step_count / FULL_TURN;
    return project_direction(&sticker->projection, vec3_scale(vec3_unit(velocity), reach));
}

Drag drag_start(const View *view, Point pointer, Rect whole)
{
    const float radius_share = 0.35F, half_a_row = 0.6F;
    Drag drag = {.puzzle = view->puzzle,
                 .place = NO_PLACE,
                 .start = pointer,
                 .right = quaternion_apply(quaternion_inverse(view_rotation(view)),
                                           vec3_unit((Vec3){1, 0, -0.35F})),
                 .radius = radius_share * (float)whole.width};
    Scene scene;
    view_scene(view, &scene);
    /* In the smallest nets a cell holds two stickers, one above the other. */
    bool halves = view->kind == VIEW_NET && look_style(&view->look) != STYLE_PIXELS &&
                  scene.polygon_count &&
                  box_size(polygons_box(scene.polygons, scene.polygons + 1)).y < half_a_row;
    Point to_half = {0, halves ? 0.25F : 0};
    const Polygon *sticker = scene_polygon_at(&scene, point_subtract(pointer, to_half));
    const Polygon *lower = scene_polygon_at(&scene, point_add(pointer, to_half));
    if (!sticker)
        return drag;
    drag.place = sticker->place;
    drag.lower_place = lower ? lower->place : sticker->place;
    for (int axis = 0; axis < view->puzzle->axis_count; axis++)
        drag.travels[axis] = travel_of(view->puzzle, sticker, pointer, axis);
    return drag;
}

static int best_axis(const Drag *drag, Point offset)
{
    int best = 0;
    float best_match = -1;
    for (int axis = 0; axis < drag->puzzle->axis_count; axis++) {
        Point travel = drag->travels[axis];
        float match =
            point_is_zero(travel) ? -1 : fabsf(point_dot(offset, travel)) / point_length(travel);
        if (match > best_match) {
            best_match = match;
            best = axis;
        }
    }
    return best;
}

static Move layers_of(const Puzzle *puzzle, int place, int axis)
{
    uint8_t layer = puzzle->places[place].layer[axis];
    bool carries = puzzle->type->appearance->turns_from_tip && layer < puzzle->layer_count - 1;
    return (Move){(uint8_t)axis, carries ? 0 : layer, layer, 0};
}

static void move_layer(Drag *drag, Point offset, Milliseconds now)
{
    drag->kind = DRAG_LAYER;
    /* Of two stickers in a cell, a drag takes the lower for as long as it strays downward. */
    int place = offset.y > 0 ? drag->lower_place : drag->place;
    /* On a face that is seen from the side, the first few cells cannot tell two ways apart. */
    bool undecided = fabsf(drag->pose.angle) < committed_angle ||
                     drag->puzzle->type->appearance->drags_faces_only;
    if (undecided || drag->lower_place != drag->place) {
        Move layers = layers_of(drag->puzzle, place, best_axis(drag, offset));
        if (!move_same_layers(layers, drag->pose.layers))
            drag->pose = (Pose){.layers = layers};
    }
    Point travel = drag->travels[drag->pose.layers.axis];
    float angle = point_dot(offset, travel) / point_dot(travel, travel);
    float interval = fmaxf((float)(now - drag->moved), SHORTEST_INTERVAL);
    drag->speed = (drag->speed + (angle - drag->pose.angle) / interval) / 2;
    drag->pose.angle = angle;
    drag->moved = now;
}

/* Like a globe on its stand: across spins it, and up or down tips the front that way. */
static void move_whole(Drag *drag, Point offset)
{
    Quaternion rotation =
        quaternion_then(quaternion_about(UPWARD, offset.x / drag->radius),
                        quaternion_about(drag->right, offset.y * CELL_ASPECT / drag->radius));
    drag->pose.tilt = quaternion_as_vector(rotation);
}

void drag_move(Drag *drag, Point pointer, Milliseconds now)
{
    Point offset = point_subtract(pointer, drag->start);
    if (drag->kind == DRAG_STICKER &&
        point_length(offset) < (drag->by_pixel ? least_drag_by_pixel : least_drag))
        return;
    if (drag->kind == DRAG_STICKER && point_is_zero(drag->travels[best_axis(drag, offset)]))
        drag->kind = DRAG_WHOLE;
    if (drag->kind == DRAG_WHOLE)
        move_whole(drag, offset);
    else
        move_layer(drag, offset, now);
}

static int release_layer(const Drag *drag, Milliseconds now, Move moves[2], Pose *rest)
{
    const Puzzle *puzzle = drag->puzzle;
    float step = -FULL_TURN / (float)puzzle->step_count, at = drag->pose.angle / step;
    float coast = now - drag->moved < STOPPED_TIME ? drag->speed * COAST_TIME / step : 0;
    /* A flick reaches the next step and no further, so a brisk quarter turn stays one. */
    float target = fabsf(at) >= 1
                       ? at
                       : copysignf(clamp_float(fabsf(at) + (at < 0 ? -coast : coast), 0, 1), at);
    int steps = (int)roundf(target);
    *rest = (Pose){.layers = drag->pose.layers, .angle = (at - (float)steps) * step};
    moves[0] = move_with_amount(puzzle, drag->pose.layers, steps);
    if (moves[0].amount == 0)
        return 0;
    if (!puzzle->type->appearance->turns_from_tip || moves[0].first == 0)
        return 1;
    /* No move turns the last layer alone: the rest turns back while the whole puzzle turns on. */
    moves[1] = move_rotation(puzzle, moves[0].axis, steps);
    moves[0] = (Move){moves[0].axis, 0, (uint8_t)(moves[0].first - 1), (int8_t)-moves[0].amount};
    return 2;
}

static int release_whole(const Drag *drag, Move moves[2], Pose *rest)
{
    const Puzzle *puzzle = drag->puzzle;
    const Holding *best = puzzle->holdings;
    float nearest = -1;
    for (const Holding *holding = best; holding < puzzle->holdings + puzzle->holding_count;
         holding++) {
        Quaternion rotation = NO_ROTATION;
        for (int i = 0; i < holding->rotation_count; i++)
            rotation = quaternion_then(rotation, quaternion_of_move(puzzle, holding->rotations[i]));
        Quaternion left =
            quaternion_then(quaternion_inverse(rotation), quaternion_of_vector(drag->pose.tilt));
        if (fabsf(left.scalar) > nearest) {
            nearest = fabsf(left.scalar);
            best = holding;
            *rest = (Pose){.tilt = quaternion_as_vector(left)};
        }
    }
    for (int i = 0; i < best->rotation_count; i++)
        moves[i] = best->rotations[i];
    return best->rotation_count;
}

int drag_release(const Drag *drag, Milliseconds now, Move moves[2], Pose *rest)
{
    *rest = (Pose){0};
    if (drag->kind == DRAG_LAYER)
        return release_layer(drag, now, moves, rest);
    return drag->kind == DRAG_WHOLE ? release_whole(drag, moves, rest) : 0;
}
