#include "render/picture.h"

#include "model/descriptor.h"
#include "render/cells/cells.h"
#include "render/diagram.h"
#include "render/pixels/pixels.h"
#include "render/scene/solid.h"

static const Renderer *renderer_of(const View *view)
{
    static const Renderer *const cells[] = {[VIEW_SOLID] = &cell_solid,
                                            [VIEW_NET] = &cell_net,
                                            [VIEW_FACE] = &cell_face,
                                            [VIEW_LAST_LAYER] = &cell_last_layer};
    static const Renderer *const pixels[] = {[VIEW_SOLID] = &pixel_solid,
                                             [VIEW_NET] = &pixel_net,
                                             [VIEW_FACE] = &pixel_face,
                                             [VIEW_LAST_LAYER] = &pixel_face};
    bool is_pixels = look_style(&view->look) == STYLE_PIXELS;
    const Diagram *diagram = view->puzzle->type->diagram;
    if (diagram)
        return is_pixels ? &diagram->pixels : &diagram->cells;
    return is_pixels ? pixels[view->kind] : cells[view->kind];
}

static bool is_left_out(const View *view)
{
    return rect_is_empty(view->room) || (view->puzzle->type->diagram && view->kind != VIEW_NET);
}

Rect view_extent(const View *view)
{
    if (is_left_out(view))
        return (Rect){0};
    return renderer_of(view)->extent(view);
}

void view_scene(const View *view, Scene *scene)
{
    scene->polygon_count = 0;
    if (renderer_of(view)->scene && !rect_is_empty(view_extent(view)))
        renderer_of(view)->scene(view, scene);
}

int view_place_at(const View *view, Point point)
{
    Scene scene;
    view_scene(view, &scene);
    const Polygon *polygon = scene_polygon_at(&scene, point);
    return polygon ? polygon->place : NO_PLACE;
}

static View with_marks(const View *view)
{
    static const Marks none;
    View marked = *view;
    marked.marks = view->marks ? view->marks : &none;
    return marked;
}

void view_draw(const View *view, Canvas *canvas)
{
    const Renderer *renderer = renderer_of(view);
    View marked = with_marks(view);
    if (is_left_out(view))
        return;
    if (renderer->draw)
        renderer->draw(&marked, canvas);
    else
        pixels_draw(renderer, &marked, canvas);
}

void view_add_shapes(const View *view, VectorDrawing *drawing)
{
    View marked = with_marks(view);
    if (renderer_of(view)->add_shapes && !rect_is_empty(view_extent(view)))
        renderer_of(view)->add_shapes(&marked, drawing);
}

Rect picture_solid_extent(const Puzzle *puzzle, const Look *look, Rect rect)
{
    return view_extent(&(View){VIEW_SOLID, puzzle, *look, .room = rect});
}

Rect picture_net_extent(const Puzzle *puzzle, const Look *look, Rect rect)
{
    return view_extent(&(View){VIEW_NET, puzzle, *look, .room = rect});
}

Rect picture_net_free_corner(const Puzzle *puzzle, const Look *look, Rect rect)
{
    View view = {VIEW_NET, puzzle, *look, .room = rect};
    return renderer_of(&view)->free_corner ? renderer_of(&view)->free_corner(&view) : (Rect){0};
}

void picture_views(PictureLayout layout, const Puzzle *puzzle, const Look *look, bool from_below,
                   View views[PICTURE_VIEWS])
{
    views[PICTURE_SOLID] =
        (View){VIEW_SOLID, puzzle, *look, layout.solid, .from_below = from_below};
    views[PICTURE_BACK] = rect_is_empty(layout.back) ? views[PICTURE_SOLID]
                                                     : solid_from_behind(&views[PICTURE_SOLID]);
    views[PICTURE_BACK].room = layout.back;
    views[PICTURE_NET] = (View){VIEW_NET, puzzle, *look, .room = layout.net};
}

void picture_draw(Canvas *canvas, PictureLayout layout, const Puzzle *puzzle, const State *state,
                  const Marks *marks)
{
    View views[PICTURE_VIEWS];
    picture_views(layout, puzzle, &canvas->look, marks && marks->from_below, views);
    for (View *view = views; view < views + PICTURE_VIEWS; view++) {
        view->state = state;
        view->marks = marks;
        view_draw(view, canvas);
    }
}
