/* The 3D view in pixels. */
#include "render/scene/solid.h"

#include "render/pixels/confetti.h"
#include "render/pixels/pixels.h"
#include "render/pixels/stickers.h"
#include "render/pixels/surroundings.h"

typedef struct {
    Projection projection;
    float unit; /* See DrawContext. */
    Rect extent;
} Framing;

/* Leaves a margin for the letters, an arrow, the shadow and the corners of a turning layer. */
static Framing framing_of(const View *view)
{
    const float eye_distance = 11, least_unit = 4; /* In distances of a face, and in pixels. */
    const Point with_margin = {1.32F, 1.22F};
    const Look *look = &view->look;
    Projection projection = solid_viewpoint(view);
    Box flat = solid_box(view->puzzle, &projection);
    projection.perspective =
        1.57F / eye_distance / (greater(box_size(flat).x, box_size(flat).y) / 2);
    Box box = solid_box(view->puzzle, &projection);
    Point size = {box_size(box).x * with_margin.x, box_size(box).y * with_margin.y};
    PixelFit fit = pixel_fit(view, size, least_unit, INFINITY);
    projection = projection_scaled(projection, in_cells(look, (Point){fit.unit, fit.unit}));
    projection.origin = point_subtract(box_middle(box_of_rect(fit.extent)),
                                       in_cells(look, point_scale(box_middle(box), fit.unit)));
    return (Framing){projection_after(projection, view_rotation(view)), fit.unit, fit.extent};
}

static Rect extent(const View *view)
{
    return framing_of(view).extent;
}

/* A puzzle that is turned over can reach beyond its picture, and then draws back to stay whole. */
static void posed_scene(Scene *scene, const View *view, Framing *framing)
{
    solid_scene(scene, view, &framing->projection, view->pose);
    Box bounds = box_of_rect(framing->extent),
        reach = polygons_box(scene->polygons, scene_end(scene));
    Point origin = framing->projection.origin;
    float share = 0.98F * lesser(lesser((bounds.low.x - origin.x) / (reach.low.x - origin.x),
                                        (bounds.high.x - origin.x) / (reach.high.x - origin.x)),
                                 lesser((bounds.low.y - origin.y) / (reach.low.y - origin.y),
                                        (bounds.high.y - origin.y) / (reach.high.y - origin.y)));
    if (share >= 1)
        return;
    framing->projection = projection_scaled(framing->projection, (Point){share, share});
    solid_scene(scene, view, &framing->projection, view->pose);
}

static void scene_of(const View *view, Scene *scene)
{
    Framing framing = framing_of(view);
    posed_scene(scene, view, &framing);
}

static void draw_inner_labels(const DrawContext *context, const Scene *scene,
                              const Projection *projection)
{
    Label labels[MAX_FACES];
    int count = solid_labels(context->view->puzzle, projection, labels);
    for (const Label *label = labels; label < labels + count; label++)
        if (label->anchor_count == 0)
            draw_symbol_on_sticker(context, scene, project(projection, label->middle),
                                   label->symbol);
}

static void add_shapes(const View *view, VectorDrawing *drawing)
{
    Framing framing = framing_of(view);
    DrawContext context = draw_context(drawing, view, framing.unit);
    Scene scene;
    solid_scene(&scene, view, &framing.projection, (Pose){0});
    draw_surroundings(&context, &scene, &framing.projection,
                      box_in_pixels(&view->look, framing.extent));
    if (!pose_is_at_rest(view->pose))
        posed_scene(&scene, view, &framing);
    for (const Polygon *first = scene.polygons, *end; first < scene_end(&scene); first = end) {
        end = scene_group_end(&scene, first);
        draw_body(&context, first, end);
        draw_stickers(&context, first, end);
    }
    if (pose_is_at_rest(view->pose) && !view->marks->no_face_letters)
        draw_inner_labels(&context, &scene, &framing.projection);
    draw_confetti(&context, box_in_pixels(&view->look, framing.extent));
}

const Renderer pixel_solid = {extent, scene_of, .add_shapes = add_shapes};
