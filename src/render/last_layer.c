#include "render/last_layer.h"

#include "base/number.h"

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

/* The place in a cell of the grid, which must not be one of its corners. */
static PlaceId place_in_cell(const Puzzle *puzzle, int row, int column)
{
    if (row == 0)
        return puzzle_place(puzzle, FACE_B, 0, 3 - column);
    if (row == GRID - 1)
        return puzzle_place(puzzle, FACE_F, 0, column - 1);
    if (column == 0)
        return puzzle_place(puzzle, FACE_L, 0, row - 1);
    if (column == GRID - 1)
        return puzzle_place(puzzle, FACE_R, 0, 3 - row);
    return puzzle_place(puzzle, FACE_U, row - 1, column - 1);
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

void draw_last_layer(Canvas *canvas, Rect area, const Puzzle *puzzle, const State *state,
                     const Marks *marks)
{
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    Measures measures = measures_for(min_int(area.width, 2 * area.height), blocks);
    int size = diagram_size(measures);
    if (size > area.width || size > 2 * area.height)
        return;
    Rect box = rect_centred(area, size, (size + 1) / 2);
    for (int pass = !blocks; pass < 2; pass++)
        for (int cell = 0; cell < GRID * GRID; cell++) {
            int row = cell / GRID, column = cell % GRID;
            if (row % (GRID - 1) == 0 && column % (GRID - 1) == 0)
                continue;
            Rect pixels = {box.x + cell_start(measures, column),
                           2 * box.y + cell_start(measures, row), cell_size(measures, column),
                           cell_size(measures, row)};
            PlaceId place = place_in_cell(puzzle, row, column);
            if (pass == 0)
                paint(canvas, rect_inset(pixels, -measures.seam, -measures.seam), INK_SEAM);
            else
                draw_sticker(canvas, pixels,
                             marks->places[place] & MARK_GREY
                                 ? NO_COLOUR
                                 : puzzle->faces[state->stickers[place]].colour);
        }
}
