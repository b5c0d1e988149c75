#define NCURSES_WIDECHAR 1

#include "sys/painter.h"

#include "base/memory.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>

enum { BYTES_A_CELL = 12 };

struct Painter {
    SCREEN *screen;
};

Painter *painter_create(void)
{
    Painter *painter = allocate(1, sizeof *painter);
    setlocale(LC_CTYPE, "C.UTF-8");
    painter->screen = newterm(termname(), stdout, stdin);
    if (has_colors()) {
        start_color();
        use_default_colors();
    }
    typeahead(-1);
    leaveok(stdscr, TRUE);
    refresh();
    endwin();
    refresh();
    curs_set(0);
    return painter;
}

void painter_free(Painter *painter)
{
    endwin();
    delscreen(painter->screen);
    free(painter);
}

void painter_forget(Painter *painter)
{
    (void)painter;
    endwin();
}

static attr_t attributes_of(uint8_t effects)
{
    return (effects & TEXT_BOLD ? A_BOLD : 0) | (effects & TEXT_FAINT ? A_DIM : 0) |
           (effects & TEXT_UNDERLINE ? A_UNDERLINE : 0) | (effects & TEXT_REVERSE ? A_REVERSE : 0);
}

static int colour_of(Shade shade)
{
    return shade == SHADE_DEFAULT ? -1 : shade & ~SHADE_RGB;
}

size_t painter_paint(Painter *painter, const Canvas *canvas)
{
    (void)painter;
    size_t changed = 0;
    Look look = canvas->look;
    if (look.depth == DEPTH_DIRECT && COLORS <= 256)
        look.depth = DEPTH_256;
    if (canvas->width != COLS || canvas->height != LINES)
        resize_term(canvas->height, canvas->width);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            Cell cell = canvas_cell(canvas, x, y);
            if (cell.glyph == GLYPH_COVERED)
                continue;
            Paint paint = look_paint(&look, cell.pen);
            int pair = has_colors() ? alloc_pair(colour_of(paint.front), colour_of(paint.back)) : 0;
            cchar_t wanted, shown;
            setcchar(&wanted, (wchar_t[]){(wchar_t)cell.glyph, 0}, attributes_of(paint.effects), 0,
                     &pair);
            mvin_wch(y, x, &shown);
            changed += shown.chars[0] != wanted.chars[0] || shown.ext_color != wanted.ext_color;
            add_wch(&wanted);
        }
    refresh();
    return changed * BYTES_A_CELL;
}
