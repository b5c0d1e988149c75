#include "render/pixels/pixels.h"

#include "render/pixels/fill.h"
#include "render/pixels/theme.h"

#include <zlib.h>

static uLong add_to_hash(uLong hash, const void *bytes, size_t size)
{
    return crc32(hash, bytes, (uInt)size);
}

/* All that decides the pixels, field by field, since the padding in a struct may hold anything. */
static uint64_t key_of(const View *view, Rect extent)
{
    const Look *look = &view->look;
    const Marks *marks = view->marks;
    const int numbers[] = {(int)view->kind,   view->puzzle->kind, view->room.width,
                           view->room.height, view->from_below,   view->face,
                           look->letters,     (int)look->palette, look->background,
                           look->cell_width,  look->cell_height,  marks->no_face_letters};
    uLong hash = add_to_hash(0, numbers, sizeof numbers);
    hash = add_to_hash(hash, look->own_colours, sizeof look->own_colours);
    hash = add_to_hash(hash, view->state, sizeof *view->state);
    hash = add_to_hash(hash, marks->places, (size_t)view->puzzle->place_count);
    hash = add_to_hash(hash, &marks->arrow, sizeof marks->arrow);
    hash = add_to_hash(hash, &view->azimuth, sizeof view->azimuth);
    hash = add_to_hash(hash, &view->pose, sizeof view->pose);
    return (uint64_t)extent.width << 48 | (uint64_t)extent.height << 32 | hash;
}

void pixels_draw(const Renderer *renderer, const View *view, Canvas *canvas)
{
    Rect extent = renderer->extent(view);
    Image *image = canvas_add_image(canvas, extent, key_of(view, extent));
    if (!image)
        return;
    VectorDrawing drawing = {0};
    renderer->add_shapes(view, &drawing);
    fill_drawing(image, &drawing, box_in_pixels(&view->look, extent).low);
    drawing_free(&drawing);
}

void canvas_add_drawing(Canvas *canvas, Rect rect, const VectorDrawing *drawing)
{
    uLong hash = add_to_hash(0, &rect, sizeof rect);
    for (size_t i = 0; i < drawing->shape_count; i++)
        hash = add_to_hash(hash, &drawing->shapes[i].colour, sizeof(Rgba));
    for (size_t i = 0; i < drawing->point_count; i++)
        hash = add_to_hash(hash, &drawing->points[i].at, sizeof(Point));
    Image *image = canvas_add_image(canvas, rect, hash);
    if (image)
        fill_drawing(image, drawing, box_in_pixels(&canvas->look, rect).low);
}
