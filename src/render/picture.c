#include "render/picture.h"

#include "base/number.h"
#include "render/net.h"
#include "render/solid.h"

void marks_add_slot(Marks *marks, const Puzzle *puzzle, PieceId slot, uint8_t mark)
{
    const Piece *piece = &puzzle->pieces[slot];
    for (int i = 0; i < piece->place_count; i++)
        marks->places[piece->places[i]] |= mark;
}

bool picture_shows(const Puzzle *puzzle, PlaceId place, bool from_below)
{
    const Rect roomy = {0, 0, 80, 40};
    Camera camera = camera_for(puzzle, &(Look){0}, roomy, from_below);
    return camera_sees(&camera, puzzle->faces[puzzle->places[place].face].normal);
}

void picture_draw(Canvas *canvas, PictureLayout layout, const Puzzle *puzzle, const State *state,
                  const Marks *marks)
{
    static const Marks none;
    Subject subject = {puzzle, state, marks ? marks : &none, &canvas->look};
    solid_draw(canvas, layout.solid, &subject, (Pose){0});
    net_draw(canvas, layout.net, &subject);
}

static bool row_is_blank(const Canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width; x++)
        if (!cell_equal(canvas_cell(canvas, x, y), (Cell){' ', PEN_TEXT, 0}))
            return false;
    return true;
}

/* Against the left margin: side by side, or else the net under the solid. */
static PictureLayout printed_layout(const Puzzle *puzzle, const Look *look, Rect area, Views views)
{
    enum { MARGIN = 1, GAP = 2 };
    PictureLayout layout = picture_layout(puzzle, look, area, views, 0);
    if (views == VIEWS_BOTH && (rect_is_empty(layout.solid) || rect_is_empty(layout.net)))
        layout.solid = layout.net = area;
    Rect solid = picture_solid_extent(puzzle, look, layout.solid);
    Rect net = picture_net_extent(puzzle, look, layout.net);
    solid.x = net.x = solid.width < area.width && net.width < area.width ? MARGIN : 0;
    solid.y = net.y = 1;
    if (!rect_is_empty(solid) && solid.x + solid.width + GAP + net.width <= area.width) {
        net.x += solid.width + GAP;
        net.y += max_int(0, solid.height - net.height) / 2;
    } else if (!rect_is_empty(solid)) {
        net.y += solid.height + 1;
    }
    return (PictureLayout){.solid = solid, .net = net};
}

void picture_print(Text *text, const Look *look, int width, int height, Views views,
                   const Puzzle *puzzle, const State *state, const Marks *marks)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, width, 2 * height + 3, look);
    picture_draw(&canvas, printed_layout(puzzle, look, (Rect){0, 0, width, height}, views), puzzle,
                 state, marks);
    Canvas rows = canvas;
    while (rows.height > 0 && row_is_blank(&rows, rows.height - 1))
        rows.height--;
    for (; rows.height > 0 && row_is_blank(&rows, 0); rows.height--)
        rows.cells += rows.width;
    canvas_print(&rows, text);
    canvas_free(&canvas);
}
