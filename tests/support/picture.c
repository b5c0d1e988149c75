#include "support/picture.h"

const char *printed(const Canvas *canvas)
{
    static Text text;
    text_clear(&text);
    canvas_print(canvas, &text);
    return text_string(&text);
}

const Polygon *scene_sticker(const Scene *scene, PlaceId place)
{
    for (int i = 0; i < scene->polygon_count; i++)
        if (scene->polygons[i].place == place)
            return &scene->polygons[i];
    return NULL;
}

bool view_point_of(const View *view, PlaceId place, Point *point)
{
    Scene scene;
    view_scene(view, &scene);
    const Polygon *sticker = scene_sticker(&scene, place);
    if (sticker)
        *point = polygon_middle(sticker);
    return sticker != NULL;
}

bool picture_shows(const Puzzle *puzzle, PlaceId place, bool from_below)
{
    View view = {VIEW_SOLID, puzzle, .room = {0, 0, 80, 40}, .from_below = from_below};
    Point point;
    return view_point_of(&view, place, &point);
}
