#include "render/pixels/surroundings.h"

#include "base/memory.h"
#include "render/appearance.h"
#include "render/pixels/arrow.h"
#include "render/pixels/lettering.h"
#include "render/scene/solid.h"

/* The puzzle floats just above a floor. Its shadow is many faint layers, each smaller than the
 * last. On a dark background a shadow could not be seen, so the floor is lit first. */
static void draw_floor(const DrawContext *context, const Projection *projection, Box bounds)
{
    enum { LAYERS = 7, LIGHT_LAYERS = 9 };
    const Puzzle *puzzle = context->view->puzzle;
    Outline base = outline_of_face(puzzle, puzzle_face_toward(puzzle, DOWNWARD));
    if (projection->eye.y < 0)
        return;
    Vec3 middle = outline_middle(&base), spoke = vec3_subtract(base.corners[0], middle);
    float radius = sqrtf(vec3_dot(spoke, spoke));
    Vec3 on_floor = vec3_add(middle, vec3_scale(DOWNWARD, 0.07F * radius));
    Point centre = project_to_pixels(context, projection, middle);
    float width = lesser(1.75F * radius * context->unit, box_size(bounds).x / 2);
    float depth = lesser(width * projection->eye.y, bounds.high.y - centre.y);
    for (int layer = 0; layer < LIGHT_LAYERS && context->theme.dark; layer++) {
        float share = 1 - 0.045F * (float)layer;
        drawing_area(context->drawing, (Rgba){200, 215, 255, 2});
        path_ellipse(context->drawing, centre, (Point){width * share, 0},
                     (Point){0, depth * share});
    }
    for (int layer = 0; layer < LAYERS; layer++) {
        float outness = 1 - (float)layer / (LAYERS - 1), spread = 0.9F + 0.36F * outness;
        Point corners[MAX_CORNERS];
        for (int i = 0; i < base.count; i++) {
            Vec3 turned = vec3_rotate(vec3_subtract(base.corners[i], middle), DOWNWARD,
                                      -context->view->pose.tilt.y);
            Vec3 corner = vec3_add(vec3_scale(turned, spread), on_floor);
            corners[i] = project_to_pixels(context, projection, corner);
        }
        int strength = (context->theme.dark ? 2 : 1) * (5 + 3 * layer);
        drawing_area(context->drawing, (Rgba){0, 0, 0, (uint8_t)strength});
        path_rounded(context->drawing, corners, base.count,
                     (0.12F + 0.4F * outness) * radius * context->unit);
    }
}

/* Draws a letter just off the silhouette, `aside` pixels from an anchor. False where the bounds or
 * the arrow leave it no room. */
static bool draw_label(const Surroundings *around, const PixelArrow *arrow, const char *symbol,
                       Vec3 anchor, float height, float aside)
{
    const DrawContext *context = around->context;
    Point reach = {lettering_width(symbol, height) / 2 + 1, height / 2 + 1}, outward;
    Point at = project_to_pixels(context, around->projection, anchor);
    if (hull_clearance(&around->silhouette, at, &outward) < -height)
        return false;
    if (context->view->puzzle->type->appearance->letters_at_corners) {
        outward = point_subtract(at, in_pixels(&context->view->look, around->projection->origin));
        outward = point_scale(outward, 1 / pixel_length(outward));
    }
    at = point_add(
        at, point_scale(outward, 0.04F * context->unit + 0.5F * height + pixel_length(reach)));
    at = point_add(at, point_scale((Point){-outward.y, outward.x}, aside));
    if (!is_within(around->bounds, at, reach) ||
        arrow_distance(arrow, at) < pixel_length(reach) + 1.1F * arrow->width)
        return false;
    draw_lettering(context->drawing, symbol, at, height, context->theme.letter);
    return true;
}

static void draw_labels(const Surroundings *around, const PixelArrow *arrow)
{
    static const float asides[] = {0, 1.5F, -1.5F, 3, -3};
    const float least_height = 6;
    const View *view = around->context->view;
    float size = box_size(around->bounds).y;
    float height = lesser(0.5F * cell_size(&view->look).y + 0.005F * size, 0.045F * size);
    Label labels[MAX_FACES];
    int count = solid_labels(view->puzzle, around->projection, labels);
    for (const Label *label = labels; label < labels + count && height >= least_height; label++)
        for (int i = 0; i < label->anchor_count * (int)COUNT_OF(asides); i++)
            if (draw_label(around, arrow, label->symbol, label->anchors[i % label->anchor_count],
                           height, height * asides[i / label->anchor_count]))
                break;
}

void draw_surroundings(const DrawContext *context, const Scene *scene, const Projection *projection,
                       Box bounds)
{
    const View *view = context->view;
    Surroundings around = {context, projection,
                           hull_of(&view->look, scene->polygons, scene_end(scene)), bounds};
    PixelArrow arrow = view_has_arrow(view) ? arrow_for(&around) : (PixelArrow){0};
    draw_floor(context, projection, bounds);
    draw_arrow(context, &arrow);
    if (!view->marks->no_face_letters && vec3_dot(view->pose.tilt, view->pose.tilt) == 0)
        draw_labels(&around, &arrow);
}
