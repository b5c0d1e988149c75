/* One face in pixels, with strips of its neighbours: the large face, and the last layer. */
#include "render/scene/face.h"

#include "render/pixels/pixels.h"
#include "render/pixels/stickers.h"

/* As shares of the face's width. */
typedef struct {
    float gap, thickness;
} Strips;

static Strips strips_of(const View *view)
{
    return view->kind == VIEW_LAST_LAYER ? (Strips){0.004F, 0.125F} : (Strips){0.015F, 0.06F};
}

typedef struct {
    Box box; /* Of the face itself, in cells. */
    float unit;
    Rect extent;
} Framing;

static Framing framing_of(const View *view)
{
    const float least_unit = 8;
    const Look *look = &view->look;
    Point face = box_size(face_box(view->puzzle, view->face));
    float margin = 2 * (strips_of(view).gap + strips_of(view).thickness + 0.025F) * face.x;
    Point size = {face.x + margin, face.y + margin};
    float largest = (view->kind == VIEW_LAST_LAYER ? 5.5F : 8) * cell_size(look).y;
    PixelFit fit = pixel_fit(view, size, least_unit, largest);
    Point middle = box_middle(box_of_rect(fit.extent));
    Point half = in_cells(look, point_scale(face, fit.unit / 2));
    return (Framing){{point_subtract(middle, half), point_add(middle, half)}, fit.unit, fit.extent};
}

static Rect extent(const View *view)
{
    return framing_of(view).extent;
}

static void scene_with(Scene *scene, const View *view, Box box, Strips strips)
{
    if (view->kind == VIEW_LAST_LAYER)
        last_layer_scene(scene, view->puzzle, view->face, box, strips.gap, strips.thickness);
    else
        face_scene(scene, view->puzzle, view->face, box, strips.gap, strips.thickness);
}

static void resting_scene(const View *view, Scene *scene)
{
    scene_with(scene, view, framing_of(view).box, (Strips){0});
}

static void add_shapes(const View *view, VectorDrawing *drawing)
{
    Framing framing = framing_of(view);
    Strips strips = strips_of(view);
    Scene scene;
    scene_with(&scene, view, framing.box, strips);
    const Polygon *own = scene_group_end(&scene, scene.polygons);

    /* The strips are plain, and while a face is painted only those that have a colour show. */
    Marks plain = {0};
    for (int place = 0; place < view->puzzle->place_count; place++)
        plain.places[place] = view->marks->places[place] & (MARK_GREY | MARK_FADED);
    View styled = *view;
    styled.marks = &plain;
    DrawContext context = draw_context(drawing, &styled, framing.unit);
    context.sticker_size *= 0.75F;
    bool painting = view->kind == VIEW_FACE;
    draw_body(&context, painting ? own : scene.polygons, scene_end(&scene));
    for (const Polygon *strip = scene.polygons; strip < own; strip++)
        if (!painting || !(plain.places[strip->place] & MARK_GREY))
            draw_stickers(&context, strip, strip + 1);

    /* A sticker that is being painted carries its letter, since that is the key that paints it. */
    styled.marks = view->marks;
    styled.look.letters |= painting;
    draw_stickers(&context, own, scene_end(&scene));
}

const Renderer pixel_face = {extent, resting_scene, .add_shapes = add_shapes};
