/* The last layer in cells, for a face of three stickers by three. */
#include "base/number.h"
#include "render/cells/cells.h"
#include "render/scene/face.h"

/* The diagram is a grid of five by five, whose outer cells are the sides. A pixel is one column
 * wide and half a row high. */
enum { GRID = 5, LARGEST_STICKER = 10 };

typedef struct {
    int sticker, side, seam; /* In pixels. */
} Measures;

static int diagram_size(Measures measures)
{
    return 3 * measures.sticker + 2 * measures.side + (GRID + 1) * measures.seam;
}

/* Without half blocks, everything must be whole rows. */
static Measures measures_for(int pixels, bool halves)
{
    int step = halves ? 1 : 2;
    for (int sticker = LARGEST_STICKER; sticker >= 2; sticker -= step) {
        Measures measures = {sticker, halves && sticker < 4 ? 1 : 2, step};
        if (diagram_size(measures) <= pixels)
            return measures;
    }
    return (Measures){2, 2, 0};
}

static int cell_start(Measures measures, int cell)
{
    return (cell + 1) * measures.seam +
           (cell > 0 ? measures.side + (cell - 1) * measures.sticker : 0);
}

static int cell_size(Measures measures, int cell)
{
    return cell == 0 || cell == GRID - 1 ? measures.side : measures.sticker;
}

/* Paints pixels over what is there, which is what an earlier call painted. */
static void paint(Canvas *canvas, Rect pixels, Ink ink)
{
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            if (!rect_contains(canvas_rect(canvas), x, y / 2))
                continue;
            Cell cell = canvas_cell(canvas, x, y / 2);
            Ink upper = cell.glyph == U'▀' ? cell.pen.front : cell.pen.back;
            Ink lower = cell.glyph == U'▄' ? cell.pen.front : cell.pen.back;
            *(y % 2 ? &lower : &upper) = ink;
            if (upper == INK_TEXT)
                canvas_put(canvas, x, y / 2, U'▄', (Pen){lower, upper, 0});
            else
                canvas_put(canvas, x, y / 2, upper == lower ? ' ' : U'▀', (Pen){upper, lower, 0});
        }
}

static void draw_sticker(Canvas *canvas, Rect pixels, Colour colour)
{
    Rect cells = {pixels.x, (pixels.y + 1) / 2, pixels.width, pixels.height / 2};
    Ink ink = ink_sticker(colour, LIGHT_BRIGHT);
    if (look_style(&canvas->look) == STYLE_ASCII) {
        canvas_fill(canvas, cells, colour == NO_COLOUR ? '.' : (uint32_t)colour_letter(colour),
                    (Pen){ink, INK_TEXT, 0});
        return;
    }
    paint(canvas, pixels, ink);
    if (colour != NO_COLOUR && look_letters(&canvas->look, colour))
        canvas_put(canvas, cells.x + cells.width / 2, cells.y + (cells.height - 1) / 2,
                   (uint32_t)colour_letter(colour), pen_sticker(colour));
}

static Measures measures_of(const View *view)
{
    return measures_for(min_int(view->room.width, 2 * view->room.height),
                        look_style(&view->look) == STYLE_BLOCKS);
}

static Rect extent(const View *view)
{
    int size = diagram_size(measures_of(view));
    bool fits = size <= view->room.width && size <= 2 * view->room.height;
    return fits ? rect_centred(view->room, size, (size + 1) / 2) : (Rect){0};
}

/* Each sticker is one unit square, at its cell of the grid. */
static void grid_scene(const View *view, Scene *scene)
{
    face_scene(scene, view->puzzle, view->face, (Box){{1, 1}, {GRID - 1, GRID - 1}}, 0,
               1.0F / (GRID - 2));
}

static void draw(const View *view, Canvas *canvas)
{
    Rect box = extent(view);
    if (rect_is_empty(box))
        return;
    Measures measures = measures_of(view);
    Scene scene;
    grid_scene(view, &scene);
    for (int pass = look_style(&view->look) != STYLE_BLOCKS; pass < 2; pass++)
        for (const Polygon *sticker = scene.polygons; sticker < scene_end(&scene); sticker++) {
            int column = (int)polygon_middle(sticker).x, row = (int)polygon_middle(sticker).y;
            Rect pixels = {box.x + cell_start(measures, column),
                           2 * box.y + cell_start(measures, row), cell_size(measures, column),
                           cell_size(measures, row)};
            if (pass == 0)
                paint(canvas, rect_inset(pixels, -measures.seam, -measures.seam), INK_SEAM);
            else
                draw_sticker(canvas, pixels, view_colour(view, (PlaceId)sticker->place));
        }
}

const Renderer cell_last_layer = {extent, NULL, .draw = draw};
