#include "render/pixels/stickers.h"

#include "base/memory.h"
#include "render/pixels/hull.h"
#include "render/pixels/lettering.h"
#include "render/pixels/signs.h"

/* As a share of a sticker's size. */
static const float rim = 0.03F;

/* The fewest pixels across a sticker at which a detail is more than a smudge. */
enum { RIM_SHOWS = 15, GLOSS_SHOWS = 34 };

static const Point in_place = {0, 0};
static const Rgba black = {0, 0, 0, UINT8_MAX}, white = {255, 255, 255, UINT8_MAX};

void draw_body(const DrawContext *context, const Polygon *first, const Polygon *end)
{
    float size = context->sticker_size * context->unit;
    Hull hull = hull_of(&context->view->look, first, end);
    float margin = greater(0.03F * size, 0.9F), hairline = greater(0.014F * size, 0.9F);
    for (int inner = 0; inner < 2; inner++) {
        float reach = inner ? margin : margin + hairline;
        Hull wider = hull_widened(&hull, reach);
        drawing_area(context->drawing, inner ? context->theme.body : context->theme.contour);
        path_rounded(context->drawing, wider.corners, wider.count,
                     (OUTER_RADIUS + HALF_SEAM) * size * 0.8F + reach);
    }
}

/* The light is fixed to the viewer: in front, a little to the left, and on the side of the top or
 * bottom face that is in view. */
static float brightness(const View *view, const Polygon *polygon)
{
    const Projection *projection = &polygon->projection;
    if (projection->perspective == 0)
        return 1;
    Vec3 normal = polygon->outline.normal;
    float lit =
        -0.36F * vec3_dot(normal, vec3_unit(projection->across)) -
        (view->from_below ? -0.68F : 0.68F) * vec3_dot(normal, vec3_unit(projection->down)) +
        0.64F * vec3_dot(normal, projection->eye);
    return lesser(0.83F + 0.2F * greater(lit, -0.2F), 1);
}

typedef enum { PART_NONE, PART_TURNS, PART_STAYS } Part;

/* PART_NONE where no arrow asks for a turn of some layers. */
static Part part_in_hint(const View *view, const Polygon *sticker)
{
    Move arrow = view->marks->arrow;
    if (!view_has_arrow(view) || move_is_rotation(view->puzzle, arrow))
        return PART_NONE;
    return move_takes(view->puzzle, arrow, (PlaceId)sticker->place) ? PART_TURNS : PART_STAYS;
}

/* Warm colours keep more of their red, or yellow in the shade would be olive and orange brown. */
static Rgba shaded(Rgba colour, float light)
{
    Rgba result = rgba_mix(black, colour, light);
    if (colour.red > colour.blue + 128 && colour.green > 100)
        result.red = (uint8_t)((result.red * 3 + colour.red * 2) / 5);
    return result;
}

static Rgba sticker_colour(const DrawContext *context, const Polygon *polygon)
{
    const View *view = context->view;
    Colour colour = view_colour(view, (PlaceId)polygon->place);
    uint8_t marks = view->marks->places[polygon->place];
    Rgba own = colour == NO_COLOUR ? RGB(0x4C505A) : context->colours[colour];
    float light = brightness(view, polygon);
    /* The layers that are to turn stand in the light, and the others a little out of it. */
    Part part = view->kind == VIEW_SOLID ? part_in_hint(view, polygon) : PART_NONE;
    if (colour != NO_COLOUR && marks & MARK_FADED)
        own = rgba_mix(own, RGB(0x2E3037), 0.74F);
    else if (part == PART_STAYS && !(marks & MARK_PIECE))
        light *= 0.85F;
    return shaded(own, part == PART_TURNS ? (1 + light) / 2 : light);
}

static void draw_sticker(const StickerShape *shape, Rgba colour)
{
    const DrawContext *context = shape->context;
    float size = context->sticker_size, pixels = size * context->unit;
    float inset = greater(HALF_SEAM * size, 0.55F / context->unit);
    if (context->view->marks->places[shape->polygon->place] & (MARK_CURSOR | MARK_SUSPECT)) {
        draw_inset(shape, inset, in_place, context->theme.body);
        inset += greater(0.025F * size, 0.8F / context->unit);
    }
    if (pixels >= RIM_SHOWS) {
        draw_inset(shape, inset, in_place, rgba_mix(colour, black, 0.26F));
        inset += rim * size * 0.7F;
    }
    /* A lighter layer shows only along the top, like the gleam on a raised edge. */
    if (pixels >= GLOSS_SHOWS) {
        draw_inset(shape, inset, in_place, rgba_mix(colour, white, 0.34F));
        inset += rim * size * 0.3F;
    }
    float drop = pixels >= GLOSS_SHOWS ? rim * 0.36F * pixels : 0;
    draw_inset(shape, inset, (Point){0.3F * drop, drop}, colour);
}

/* The seams along which the layers of a hint part from the rest. */
static void draw_cuts(const DrawContext *context, const Polygon *sticker)
{
    const Outline *outline = &sticker->outline;
    Move arrow = context->view->marks->arrow;
    const Axis *axis = &context->view->puzzle->axes[arrow.axis];
    const int cuts[] = {arrow.first, arrow.last + 1};
    for (size_t cut = 0; cut < COUNT_OF(cuts); cut++)
        for (int i = 0; i < outline->count && cuts[cut] % axis->layer_count != 0; i++) {
            Vec3 from = outline->corners[i], to = outline->corners[(i + 1) % outline->count];
            float depth = axis->cuts[cuts[cut]];
            if (fabsf(vec3_dot(from, axis->direction) - depth) +
                    fabsf(vec3_dot(to, axis->direction) - depth) >
                0.01F)
                continue;
            drawing_line(context->drawing, context->theme.turning,
                         greater(1.1F * HALF_SEAM * context->sticker_size * context->unit, 1.5F),
                         false);
            path_to(context->drawing, project_to_pixels(context, &sticker->projection, from));
            path_to(context->drawing, project_to_pixels(context, &sticker->projection, to));
        }
}

/* A plate, or whatever lies in the seams round a sticker. */
static void draw_underneath(const DrawContext *context, const Polygon *polygon)
{
    bool plate = !polygon_is_sticker(polygon);
    uint8_t marks = plate ? 0 : context->view->marks->places[polygon->place];
    if (!plate && part_in_hint(context->view, polygon) == PART_TURNS)
        draw_cuts(context, polygon);
    if (!plate && !(marks & (MARK_CURSOR | MARK_SUSPECT)))
        return;
    StickerShape shape;
    shape_sticker(&shape, context, polygon);
    if (plate)
        draw_inset(&shape, 1.5F * HALF_SEAM, in_place,
                   rgba_mix(black, RGB(0x26282F), brightness(context->view, polygon)));
    else
        draw_inset(&shape, -greater(0.025F * context->sticker_size, 1 / context->unit), in_place,
                   marks & MARK_CURSOR ? context->theme.turning : RGB(0xFF4D6D));
}

void draw_stickers(const DrawContext *context, const Polygon *first, const Polygon *end)
{
    for (const Polygon *polygon = first; polygon < end; polygon++)
        draw_underneath(context, polygon);
    for (const Polygon *polygon = first; polygon < end; polygon++) {
        if (!polygon_is_sticker(polygon))
            continue;
        StickerShape shape;
        shape_sticker(&shape, context, polygon);
        Rgba colour = sticker_colour(context, polygon);
        draw_sticker(&shape, colour);
        draw_sticker_signs(&shape, colour);
    }
}

void draw_symbol_on_sticker(const DrawContext *context, const Scene *scene, Point at,
                            const char *symbol)
{
    const View *view = context->view;
    const Polygon *under = scene_polygon_at(scene, at);
    float height =
        lesser(0.6F * context->sticker_size * context->unit, 0.75F * cell_size(&view->look).y);
    if (under && polygon_is_sticker(under) && !view->look.letters && height > 4 &&
        !(view->marks->places[under->place] & (MARK_PIECE | MARK_GOAL | MARK_SUSPECT)))
        draw_lettering(context->drawing, symbol, in_pixels(&view->look, at), height,
                       rgba_contrast(sticker_colour(context, under)));
}
