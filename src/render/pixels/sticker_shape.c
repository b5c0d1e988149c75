#include "render/pixels/sticker_shape.h"

static bool is_on_an_edge(const Puzzle *puzzle, Vec3 point)
{
    int faces = 0;
    for (int face = 0; face < puzzle->face_count; face++)
        faces += vec3_dot(puzzle->faces[face].normal, point) > puzzle->face_distance - 1e-3F;
    return faces > 1;
}

void shape_sticker(StickerShape *shape, const DrawContext *context, const Polygon *polygon)
{
    const Outline *outline = &polygon->outline;
    shape->polygon = polygon;
    shape->context = context;
    for (int i = 0; i < outline->count; i++)
        shape->sides[i] = vec3_unit(
            vec3_subtract(outline->corners[(i + 1) % outline->count], outline->corners[i]));
    for (int i = 0; i < outline->count; i++) {
        Vec3 before = shape->sides[(i + outline->count - 1) % outline->count];
        Vec3 after = shape->sides[i];
        shape->inwards[i] = vec3_scale(vec3_cross(outline->normal, vec3_add(before, after)),
                                       1 / (1 + vec3_dot(before, after)));
        bool outer = is_on_an_edge(context->view->puzzle, outline->corners[i]);
        shape->radii[i] =
            context->sticker_size * (HALF_SEAM + (outer ? OUTER_RADIUS : INNER_RADIUS));
    }
}

Point on_screen(const StickerShape *shape, Vec3 point)
{
    return project_to_pixels(shape->context, &shape->polygon->projection, point);
}

void draw_inset(const StickerShape *shape, float inset, Point shift, Rgba colour)
{
    VectorDrawing *drawing = shape->context->drawing;
    const Outline *outline = &shape->polygon->outline;
    Vec3 corners[MAX_CORNERS];
    float lengths[MAX_CORNERS];
    for (int i = 0; i < outline->count; i++)
        corners[i] = vec3_add(outline->corners[i], vec3_scale(shape->inwards[i], inset));
    for (int i = 0; i < outline->count; i++)
        lengths[i] =
            vec3_dot(vec3_subtract(corners[(i + 1) % outline->count], corners[i]), shape->sides[i]);
    drawing_area(drawing, colour);
    for (int i = 0; i < outline->count; i++) {
        int before = (i + outline->count - 1) % outline->count;
        float radius = lesser(shape->radii[i] - inset, lesser(lengths[before], lengths[i]) / 2);
        Vec3 from = vec3_subtract(corners[i], vec3_scale(shape->sides[before], radius));
        Vec3 to = vec3_add(corners[i], vec3_scale(shape->sides[i], radius));
        path_to(drawing, point_add(on_screen(shape, from), shift));
        path_curve_to(drawing, point_add(on_screen(shape, corners[i]), shift),
                      point_add(on_screen(shape, to), shift));
    }
}
