#include "render/canvas.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "render/stand_in.h"

#include <stdlib.h>
#include <string.h>

Rect rect_intersection(Rect a, Rect b)
{
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    return (Rect){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                  max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}

Rect rect_inset(Rect rect, int columns, int rows)
{
    return (Rect){rect.x + columns, rect.y + rows, max_int(0, rect.width - 2 * columns),
                  max_int(0, rect.height - 2 * rows)};
}

Rect rect_centred(Rect outer, int width, int height)
{
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}

void canvas_reset(Canvas *canvas, int width, int height, const Look *look)
{
    canvas->width = max_int(width, 0);
    canvas->height = max_int(height, 0);
    canvas->look = *look;
    size_t count = (size_t)canvas->width * canvas->height;
    canvas->cells = reserve(canvas->cells, &canvas->capacity, count + 1, sizeof(Cell));
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = (Cell){' ', PEN_TEXT, 0};
    canvas->frame++;
    for (int i = 0; canvas->images && i < CANVAS_IMAGES; i++) {
        /* A picture that the last frame did not show gives its memory back. */
        if (!canvas->images[i].in_use)
            image_free(&canvas->images[i].whole.image);
        canvas->images[i].in_use = false;
    }
}

void canvas_free(Canvas *canvas)
{
    for (int i = 0; canvas->images && i < CANVAS_IMAGES; i++)
        image_free(&canvas->images[i].whole.image);
    free(canvas->images);
    free(canvas->cells);
    *canvas = (Canvas){0};
}

/* Never leaves half of a wide character behind. */
static void set_cell(Canvas *canvas, int x, int y, Cell cell)
{
    if (!rect_contains(canvas_rect(canvas), x, y))
        return;
    Cell *target = &canvas->cells[y * canvas->width + x];
    if (target->glyph == GLYPH_COVERED)
        target[-1].glyph = ' ';
    if (x + 1 < canvas->width && target[1].glyph == GLYPH_COVERED)
        target[1].glyph = ' ';
    *target = cell;
}

static int columns_of(uint32_t character)
{
    return abs(character_width(character));
}

int canvas_put(Canvas *canvas, int x, int y, uint32_t character, Pen pen)
{
    int width = character >= ' ' && character <= '~' ? 1 : character_width(character);
    if (width == 0)
        return 0;
    uint32_t glyph = width < 0 ? '?' : glyph_or_stand_in(&canvas->look, character);
    if (width < 2) {
        set_cell(canvas, x, y, (Cell){glyph, pen, 0});
        return 1;
    }
    bool whole = glyph == character && x >= 0 && x + 1 < canvas->width;
    uint32_t half = glyph == character ? ' ' : glyph;
    set_cell(canvas, x, y, (Cell){whole ? glyph : half, pen, 0});
    set_cell(canvas, x + 1, y, (Cell){whole ? GLYPH_COVERED : half, pen, 0});
    return width;
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Pen pen)
{
    rect = rect_intersection(rect, canvas_rect(canvas));
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(canvas, x, y, character, pen);
}

void canvas_box(Canvas *canvas, Rect rect, Pen pen)
{
    if (rect.width < 2 || rect.height < 2)
        return;
    int right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, rect, U'─', pen);
    canvas_fill(canvas, rect_inset(rect, 0, 1), U'│', pen);
    canvas_fill(canvas, rect_inset(rect, 1, 1), ' ', PEN_TEXT);
    bool round = !canvas->look.few_glyphs;
    canvas_put(canvas, rect.x, rect.y, round ? U'╭' : U'┌', pen);
    canvas_put(canvas, right, rect.y, round ? U'╮' : U'┐', pen);
    canvas_put(canvas, rect.x, bottom, round ? U'╰' : U'└', pen);
    canvas_put(canvas, right, bottom, round ? U'╯' : U'┘', pen);
}

/* Draws whole characters from `string` up to `end` while they fit. */
static int draw_run(Canvas *canvas, int x, int y, int width, Pen pen, const char *string,
                    const char *end)
{
    int used = 0;
    while (string < end) {
        uint32_t character = utf8_next(&string);
        if (character == '\n' || character == '\t')
            character = ' ';
        if (used + columns_of(character) > width)
            break;
        used += canvas_put(canvas, x + used, y, character, pen);
    }
    return used;
}

static bool fits(const char *string, int width)
{
    for (uint32_t character; width >= 0 && (character = utf8_next(&string));)
        width -= columns_of(character);
    return width >= 0;
}

static int draw_cut(Canvas *canvas, int x, int y, int width, Pen pen, const char *string,
                    const char *end)
{
    const char *ellipsis = glyph_or_stand_in(&canvas->look, U'…') == U'…' ? "…" : "...";
    int used = draw_run(canvas, x, y, width - utf8_width(ellipsis), pen, string, end);
    return used + draw_run(canvas, x + used, y, width - used, pen, ellipsis, strchr(ellipsis, 0));
}

int canvas_text(Canvas *canvas, int x, int y, int width, Pen pen, const char *string)
{
    width = min_int(width, canvas->width - x);
    const char *end = strchr(string, 0);
    return fits(string, width) ? draw_run(canvas, x, y, width, pen, string, end)
                               : draw_cut(canvas, x, y, width, pen, string, end);
}

int canvas_printf(Canvas *canvas, int x, int y, int width, Pen pen, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    int used = canvas_text(canvas, x, y, width, pen, text_string(&text));
    text_free(&text);
    return used;
}

Rect canvas_text_aligned(Canvas *canvas, Rect rect, Alignment alignment, Pen pen,
                         const char *string)
{
    int spare = max_int(0, rect.width - utf8_width(string));
    int indent = alignment == ALIGN_LEFT ? 0 : alignment == ALIGN_CENTRE ? spare / 2 : spare;
    int used = canvas_text(canvas, rect.x + indent, rect.y, rect.width - indent, pen, string);
    return (Rect){rect.x + indent, rect.y, used, 1};
}

int canvas_paragraph(Canvas *canvas, Rect rect, Pen pen, const char *string)
{
    int rows = 0;
    for (; *string && rows < rect.height && rect.width > 0; rows++) {
        const char *rest;
        const char *end = string + utf8_first_line(string, rect.width, &rest);
        if (*rest && rows == rect.height - 1)
            draw_cut(canvas, rect.x, rect.y + rows, rect.width, pen, string, end);
        else
            draw_run(canvas, rect.x, rect.y + rows, rect.width, pen, string, end);
        string = rest;
    }
    return rows;
}

int paragraph_height(const char *string, int width)
{
    int rows = 0;
    for (; *string && width > 0; rows++)
        utf8_first_line(string, width, &string);
    return rows;
}
