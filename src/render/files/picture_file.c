#include "render/files/picture_file.h"

#include "render/files/png.h"
#include "render/files/svg.h"
#include "render/pixels/fill.h"

/* The picture is laid out as for a terminal with these cells, which makes a 3D view some 750 pixels
 * high. */
enum { COLUMNS = 96, ROWS = 21, CELL_WIDTH = 18, CELL_HEIGHT = 36, MARGIN = 16 };

static Rect bounds_of(const VectorDrawing *drawing)
{
    Box box = EMPTY_BOX;
    for (size_t index = 0; index < drawing->point_count; index++)
        box_include(&box, drawing->points[index].at);
    Point size = box_size(box);
    Rect tight = {(int)box.low.x, (int)box.low.y, (int)size.x + 1, (int)size.y + 1};
    return rect_inset(tight, -MARGIN, -MARGIN);
}

static void add_png(const VectorDrawing *drawing, Rect area, Text *bytes)
{
    Image image = {0};
    image_reset(&image, area.width, area.height);
    fill_drawing(&image, drawing, (Point){(float)area.x, (float)area.y});
    png_encode(&image, PNG_SMALL, bytes);
    image_free(&image);
}

void picture_file_encode(PictureFormat format, Look look, Views views, const Puzzle *puzzle,
                         const State *state, Text *bytes)
{
    look.depth = DEPTH_DIRECT;
    look.style = STYLE_PIXELS;
    look.pixels = PIXELS_SHOWN;
    look.cell_width = CELL_WIDTH;
    look.cell_height = CELL_HEIGHT;
    View each[PICTURE_VIEWS];
    picture_views(picture_printed_layout(puzzle, &look, (Rect){0, 0, COLUMNS, ROWS}, views), puzzle,
                  &look, false, each);
    VectorDrawing drawing = {0};
    for (View *view = each; view < each + PICTURE_VIEWS; view++) {
        view->state = state;
        view_add_shapes(view, &drawing);
    }
    (format == FORMAT_PNG ? add_png : svg_encode)(&drawing, bounds_of(&drawing), bytes);
    drawing_free(&drawing);
}
