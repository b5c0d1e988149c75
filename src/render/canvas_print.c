#include "render/canvas.h"

#include "base/memory.h"

enum { SGR_FRONT = 30, SGR_BACK = 40, SGR_EXTENDED = 8, SGR_BRIGHT = 60, PLAIN_COLOURS = 8 };

static void add_shade(Text *text, int base, Shade shade)
{
    if (shade >= SHADE_RGB)
        text_printf(text, ";%d;2;%d;%d;%d", base + SGR_EXTENDED, shade >> 16 & 0xFF,
                    shade >> 8 & 0xFF, shade & 0xFF);
    else if (shade >= 2 * PLAIN_COLOURS)
        text_printf(text, ";%d;5;%d", base + SGR_EXTENDED, shade);
    else if (shade >= PLAIN_COLOURS)
        text_printf(text, ";%d", base + SGR_BRIGHT + shade - PLAIN_COLOURS);
    else if (shade != SHADE_DEFAULT)
        text_printf(text, ";%d", base + shade);
}

static void add_paint(Text *text, Paint paint)
{
    static const struct {
        uint8_t effect;
        const char *code;
    } codes[] = {
        {TEXT_BOLD, ";1"}, {TEXT_FAINT, ";2"}, {TEXT_UNDERLINE, ";4"}, {TEXT_REVERSE, ";7"}};
    text_add(text, "\33[0");
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        if (paint.effects & codes[i].effect)
            text_add(text, codes[i].code);
    add_shade(text, SGR_FRONT, paint.front);
    add_shade(text, SGR_BACK, paint.back);
    text_add(text, "m");
}

static bool is_blank(Cell cell, bool coloured)
{
    bool patch = cell.pen.back != INK_TEXT || (cell.pen.effects & (TEXT_REVERSE | TEXT_UNDERLINE));
    return cell.glyph == ' ' && !(coloured && patch);
}

static void add_row(const Canvas *canvas, int y, bool coloured, Text *text)
{
    int end = canvas->width;
    while (end > 0 && is_blank(canvas_cell(canvas, end - 1, y), coloured))
        end--;
    Pen pen = PEN_TEXT;
    for (int x = 0; x < end; x++) {
        Cell cell = canvas_cell(canvas, x, y);
        if (coloured && !pen_equal(cell.pen, pen)) {
            pen = cell.pen;
            add_paint(text, look_paint(&canvas->look, pen));
        }
        if (cell.glyph != GLYPH_COVERED)
            text_add_character(text, cell.glyph);
    }
    if (!pen_equal(pen, PEN_TEXT))
        text_add(text, "\33[0m");
}

void canvas_row(const Canvas *canvas, int y, Text *text)
{
    add_row(canvas, y, false, text);
}

void canvas_print(const Canvas *canvas, Text *text)
{
    for (int y = 0; y < canvas->height; y++) {
        add_row(canvas, y, canvas->look.depth != DEPTH_NONE, text);
        text_add(text, "\n");
    }
}
