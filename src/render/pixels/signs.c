#include "render/pixels/signs.h"

#include "render/pixels/lettering.h"

/* The radius of the largest circle that fits the sticker, about its middle. */
static float inner_reach(const StickerShape *shape, Vec3 middle)
{
    const Outline *outline = &shape->polygon->outline;
    float reach = INFINITY;
    for (int i = 0; i < outline->count; i++)
        reach = lesser(reach, vec3_dot(vec3_subtract(middle, outline->corners[i]),
                                       vec3_cross(outline->normal, shape->sides[i])));
    return reach;
}

/* About how many pixels that radius is, the way that the sticker is narrowest on the screen. */
static float room_on_screen(const StickerShape *shape, float reach)
{
    const Projection *projection = &shape->polygon->projection;
    float facing = vec3_dot(shape->polygon->outline.normal, projection->eye);
    return reach * shape->context->unit *
           (projection->perspective == 0 ? 1 : lesser(1.35F * facing, 1));
}

/* A dot, or with a `width` a ring, which lies on the sticker. */
static void draw_disc(const StickerShape *shape, Vec3 middle, float radius, float width,
                      Rgba colour)
{
    VectorDrawing *drawing = shape->context->drawing;
    Vec3 first = vec3_scale(shape->sides[0], radius);
    Vec3 second = vec3_cross(shape->polygon->outline.normal, first);
    Point at = on_screen(shape, middle);
    drawing_line(drawing, colour, width, true);
    path_ellipse(drawing, at, point_subtract(on_screen(shape, vec3_add(middle, first)), at),
                 point_subtract(on_screen(shape, vec3_add(middle, second)), at));
}

/* Each sticker that travels points the way. The arrow alone would mislead, since the part of its
 * circle that is clear of the puzzle is mostly the far one, which runs against the front. */
static void draw_small_arrow(const StickerShape *shape, Vec3 middle, float reach, Rgba colour)
{
    const DrawContext *context = shape->context;
    const View *view = context->view;
    Vec3 way = place_travel(view->puzzle, shape->polygon->place, view->marks->arrow);
    if (move_is_rotation(view->puzzle, view->marks->arrow) || vec3_dot(way, way) == 0)
        return;
    /* It is square on the screen, since in perspective it would look like a tick. */
    Point at = on_screen(shape, middle);
    Point along =
        point_subtract(on_screen(shape, vec3_add(middle, vec3_scale(vec3_unit(way), reach))), at);
    float pixels = room_on_screen(shape, reach), size = 0.2F * lesser(pixels, 0.55F * pixels + 5);
    along = point_scale(along, size / greater(pixel_length(along), 1e-3F));
    Point tip = point_add(at, point_scale(along, 2)),
          neck = point_add(at, point_scale(along, 0.4F));
    Point aside = {-1.4F * along.y, 1.4F * along.x};
    float width = greater(0.7F * size, 1);
    drawing_line(context->drawing, colour, width, false);
    path_to(context->drawing, point_add(neck, aside));
    path_to(context->drawing, tip);
    path_to(context->drawing, point_subtract(neck, aside));
    drawing_line(context->drawing, colour, width, false);
    path_to(context->drawing, point_subtract(at, point_scale(along, 2)));
    path_to(context->drawing, tip);
}

/* A letter stands upright on the screen, as large as the sticker's narrowest way allows. */
static void draw_letter(const StickerShape *shape, Vec3 middle, float reach, char letter,
                        Rgba colour)
{
    const float least = 3.5F;
    float pixels = room_on_screen(shape, reach);
    float height = lesser(1.05F * pixels, 5 + 0.45F * pixels);
    if (height >= least)
        draw_lettering(shape->context->drawing, (char[]){letter, 0}, on_screen(shape, middle),
                       height, colour);
}

void draw_sticker_signs(const StickerShape *shape, Rgba background)
{
    const View *view = shape->context->view;
    const Polygon *polygon = shape->polygon;
    uint8_t marks = view->marks->places[polygon->place];
    Colour colour = view_colour(view, (PlaceId)polygon->place);
    char letter = marks & MARK_SUSPECT ? '?' : 0;
    if (view->look.letters && colour != NO_COLOUR)
        letter = colour_letter(colour);
    bool hinted = marks & (MARK_PIECE | MARK_GOAL);
    if (!letter && !hinted && !view_has_arrow(view))
        return;
    Rgba ink = rgba_contrast(background);
    Vec3 middle = outline_middle(&polygon->outline);
    float reach = inner_reach(shape, middle);
    if (marks & MARK_GOAL)
        draw_disc(shape, middle, (letter ? 0.7F : 0.54F) * reach,
                  greater(0.12F * reach * shape->context->unit, 1.3F), ink);
    if (marks & MARK_PIECE) {
        float radius = letter ? 0.62F : marks & MARK_GOAL ? 0.28F : 0.4F;
        draw_disc(shape, middle, radius * reach, 0, ink);
        ink = background;
    }
    if (letter)
        draw_letter(shape, middle, hinted ? 0.75F * reach : reach, letter, ink);
    else if (!hinted)
        draw_small_arrow(shape, middle, reach, ink);
}
