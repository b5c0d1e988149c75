/* The net in pixels. */
#include "render/scene/net.h"

#include "render/pixels/lettering.h"
#include "render/pixels/pixels.h"
#include "render/pixels/stickers.h"

typedef struct {
    Net net;
    float unit;          /* See DrawContext. */
    float letter_height; /* In pixels. */
} PixelNet;

/* Sizes the net at the top left of the screen, and returns the pixels that it takes. */
static Point size_net(PixelNet *sized, const Look *look, float unit)
{
    Net *net = &sized->net;
    Point face = point_scale(net->face_box, unit);
    float margin = 2 + 0.05F * unit;
    /* A gap between sloping sides is narrower than the level distance across it. */
    float gap =
        (2 * margin + 0.02F * face.x) * (net->faces[net->front].middle.y == 0.5F ? 1 : 1.5F);
    sized->unit = unit;
    sized->letter_height = lesser(0.4F * cell_size(look).y + 0.025F * face.y, 0.2F * face.y);
    net->face_size = in_cells(look, face);
    net->gap = in_cells(look, (Point){gap, gap});
    net->headings = HEADINGS_FRONT_ROW;
    net->heading_height = in_cells(look, (Point){0, 1.4F * sized->letter_height + 0.5F * margin}).y;
    net->origin = in_cells(
        look, (Point){margin + 0.8F * cell_size(look).x, margin + 0.2F * cell_size(look).y});
    return in_pixels(look, point_add(net_far_corner(net), net->origin));
}

static PixelNet largest_net(const View *view)
{
    enum { HALVINGS = 14 };
    const Look *look = &view->look;
    PixelNet sized = {.net = net_unfold(view->puzzle)};
    Point room = room_in_pixels(look, view->room);
    float fits = 0, step = room.x / sized.net.face_box.x / 4;
    for (int i = 0; i < HALVINGS; i++, step /= 2) {
        Point size = size_net(&sized, look, fits + step);
        fits += size.x <= room.x && size.y <= room.y ? step : 0;
    }
    /* A smaller one is clutter beside the text. */
    if (fits * sized.net.face_box.y < 2 * cell_size(look).y || fits < 4)
        return (PixelNet){0};
    Point size = size_net(&sized, look, fits);
    Net *net = &sized.net;
    net->extent = cells_holding(look, view->room, size);
    net->origin = point_add(net->origin, point_subtract(box_middle(box_of_rect(net->extent)),
                                                        in_cells(look, point_scale(size, 0.5F))));
    return sized;
}

static Rect extent(const View *view)
{
    return largest_net(view).net.extent;
}

static Rect free_corner(const View *view)
{
    PixelNet sized = largest_net(view);
    return net_free_corner(&sized.net);
}

static void resting_scene(const View *view, Scene *scene)
{
    PixelNet sized = largest_net(view);
    net_scene(scene, &sized.net);
}

static void draw_face_letter(const DrawContext *context, const PixelNet *sized, const Scene *scene,
                             int face)
{
    const Net *net = &sized->net;
    const Look *look = &context->view->look;
    const char *symbol = net->puzzle->faces[face].symbol;
    float height = sized->letter_height;
    float aside = lettering_width(symbol, height) / 2 + 1.2F * height + 0.1F * context->unit;
    Point at = net_letter_point(net, face, aside / cell_size(look).x);
    /* A heading is in the middle of the whole space between two rows, or above the first. */
    if (net_has_heading(net, face))
        at.y -= net->gap.y / (net->faces[face].corner.y > 0 ? 2 : 4);
    if (net->in_rows)
        draw_lettering(context->drawing, symbol, in_pixels(look, at), height,
                       context->theme.letter);
    else
        draw_symbol_on_sticker(context, scene, at, symbol);
}

static void add_shapes(const View *view, VectorDrawing *drawing)
{
    PixelNet sized = largest_net(view);
    DrawContext context = draw_context(drawing, view, sized.unit);
    Scene scene;
    scene.polygon_count = 0;
    net_scene(&scene, &sized.net);
    int face_size = puzzle_face_size(view->puzzle);
    for (int face = 0; face < view->puzzle->face_count; face++) {
        const Polygon *first = &scene.polygons[face * face_size];
        draw_body(&context, first, first + face_size);
        draw_stickers(&context, first, first + face_size);
        if (!view->marks->no_face_letters && sized.letter_height > 4)
            draw_face_letter(&context, &sized, &scene, face);
    }
}

const Renderer pixel_net = {extent, resting_scene, .add_shapes = add_shapes,
                            .free_corner = free_corner};
