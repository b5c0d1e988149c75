/* Each character is an image over whole cells, so a running clock sends only those that change. */
#include "render/pixels/digits.h"

#include "base/number.h"
#include "render/pixels/lettering.h"
#include "render/pixels/pixels.h"
#include "render/pixels/theme.h"

#include <string.h>

enum { MOST_ROWS = 12, MOST_CHARACTERS = 12 };

/* The share of its rows that a character takes, leaving room for the thickness of its lines. */
static const float fill = 0.74F;

static int columns_for(const Look *look, char character, int rows)
{
    float height = fill * (float)rows * cell_size(look).y;
    float width = lettering_width((char[]){character, 0}, height) + 0.3F * height;
    return (int)ceilf(width / cell_size(look).x - 0.25F);
}

static int columns_of(const Look *look, const char *text, int rows)
{
    int columns = 0;
    for (; *text; text++)
        columns += columns_for(look, *text, rows);
    return columns;
}

bool draw_digits_in_pixels(Canvas *canvas, Rect area, Pen pen, const char *text, const char *sample)
{
    const Look *look = &canvas->look;
    Rgba colour = pen.front == INK_TEXT ? theme_of(look).text : ink_rgba(look, pen.front);
    int rows = min_int(area.height, MOST_ROWS);
    while (rows > 1 &&
           max_int(columns_of(look, text, rows), columns_of(look, sample, rows)) > area.width)
        rows--;
    if (rows < 2 || strlen(text) > MOST_CHARACTERS || theme_of(look).text.alpha == 0)
        return false;
    Rect cells = rect_centred(area, columns_of(look, text, rows), rows);
    for (; *text; text++, cells.x += cells.width) {
        VectorDrawing drawing = {0};
        cells.width = columns_for(look, *text, rows);
        Box box = box_in_pixels(look, cells);
        draw_lettering(&drawing, (char[]){*text, 0}, box_middle(box), fill * box_size(box).y,
                       colour);
        canvas_add_drawing(canvas, cells, &drawing);
        drawing_free(&drawing);
    }
    return true;
}
