#include "ui/widgets/stage.h"

#include "render/net.h"

/* One of the views, at rest. Only its shapes matter here, not its colours. */
typedef struct {
    Views which;
    Camera camera;
    Net net;
    Sketch sketch;
} Outline;

/* The sketch is empty where that view was not drawn. */
static void outline_view(Outline *outline, const Stage *stage, Views which)
{
    static const State any_state;
    static const Marks no_marks;
    Subject subject = {stage->puzzle, &any_state, &no_marks, &stage->look};
    outline->which = which;
    outline->camera =
        camera_for(stage->puzzle, &stage->look, stage->layout.solid, stage->from_below);
    outline->net = net_for(stage->puzzle, &stage->look, stage->layout.net);
    outline->sketch.facet_count = 0;
    if (which == VIEWS_NET && !rect_is_empty(outline->net.extent))
        net_sketch(&outline->sketch, &subject, &outline->net);
    else if (which == VIEWS_SOLID && !rect_is_empty(outline->camera.extent))
        solid_sketch(&outline->sketch, &subject, &outline->camera, (Pose){0});
}

static int place_at(const Outline *outline, Point point)
{
    const Facet *facet = sketch_facet_at(&outline->sketch, point);
    return facet ? facet->place : NO_PLACE;
}

/* How far the pointer goes for a radian about an axis. A step of a turn takes a drag of most of a
 * face, however near its axis the sticker is. */
static Point travel_of(const Outline *outline, const Puzzle *puzzle, PlaceId place, int axis)
{
    const float share_of_face = 0.8F;
    Vec3 heading = place_heading(puzzle, place, axis);
    if (vec3_dot(heading, heading) == 0)
        return (Point){0, 0};
    float reach = share_of_face * (float)(puzzle->layer_count * puzzle->step_count) / FULL_TURN;
    heading = vec3_scale(vec3_unit(heading), reach);
    return outline->which == VIEWS_SOLID
               ? camera_direction(&outline->camera, heading)
               : net_direction(&outline->net, puzzle, puzzle->places[place].face, heading);
}

Drag stage_grip(const Stage *stage, int x, int y)
{
    const float radius_share = 0.35F;
    Outline outline;
    outline_view(&outline, stage,
                 rect_contains(stage->layout.solid, x, y) ? VIEWS_SOLID : VIEWS_NET);
    Rect whole = rect_is_empty(outline.camera.extent) ? outline.net.extent : outline.camera.extent;
    Drag drag = {.puzzle = stage->puzzle,
                 .start = cell_middle(x, y),
                 .radius = radius_share * (float)whole.width};
    Point to_half = {0, outline.which == VIEWS_NET && outline.net.sticker.y < 1 ? 0.25F : 0};
    drag.place = place_at(&outline, point_subtract(drag.start, to_half));
    drag.lower_place = place_at(&outline, point_add(drag.start, to_half));
    if (drag.lower_place == NO_PLACE)
        drag.lower_place = drag.place;
    for (int axis = 0; axis < stage->puzzle->axis_count && drag.place != NO_PLACE; axis++)
        drag.travels[axis] = travel_of(&outline, stage->puzzle, (PlaceId)drag.place, axis);
    return drag;
}

bool stage_cell_of(const Stage *stage, Views which, PlaceId place, int *x, int *y)
{
    Outline outline;
    outline_view(&outline, stage, which);
    const Facet *facet = sketch_facet_of(&outline.sketch, place);
    if (facet)
        facet_cell(facet, x, y);
    return facet != NULL;
}
