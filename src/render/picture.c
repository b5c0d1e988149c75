#include "render/picture.h"

#include "render/cells/cells.h"

static const Renderer *renderer_of(const View *view)
{
    static const Renderer *const cells[] = {[VIEW_SOLID] = &cell_solid,
                                            [VIEW_NET] = &cell_net,
                                            [VIEW_FACE] = &cell_face,
                                            [VIEW_LAST_LAYER] = &cell_last_layer};
    return cells[view->kind];
}

Rect view_extent(const View *view)
{
    return rect_is_empty(view->room) ? (Rect){0} : renderer_of(view)->extent(view);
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

void view_draw(const View *view, Canvas *canvas)
{
    static const Marks none;
    View marked = *view;
    marked.marks = view->marks ? view->marks : &none;
    if (!rect_is_empty(view->room))
        renderer_of(view)->draw(&marked, canvas);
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
    return cell_net_free_corner(&(View){VIEW_NET, puzzle, *look, .room = rect});
}

void picture_draw(Canvas *canvas, PictureLayout layout, const Puzzle *puzzle, const State *state,
                  const Marks *marks)
{
    View view = {VIEW_SOLID, puzzle, canvas->look, layout.solid, .state = state, .marks = marks};
    view.from_below = marks && marks->from_below;
    view_draw(&view, canvas);
    view.kind = VIEW_NET;
    view.room = layout.net;
    view_draw(&view, canvas);
}
