#include "render/digits.h"

#include "base/memory.h"
#include "base/number.h"
#include "render/pixels/digits.h"

#include <string.h>

/* A pixel is one column wide and half a row high; a dot of the font is `scale` pixels each way. */
enum { FONT_ROWS = 5, LARGEST_SCALE = 6 };

typedef struct {
    char character;
    const char *rows[FONT_ROWS];
} Letter;

static const Letter font[] = {
    {'0', {"###", "# #", "# #", "# #", "###"}},
    {'1', {"## ", " # ", " # ", " # ", "###"}},
    {'2', {"###", "  #", "###", "#  ", "###"}},
    {'3', {"###", "  #", "###", "  #", "###"}},
    {'4', {"# #", "# #", "###", "  #", "  #"}},
    {'5', {"###", "#  ", "###", "  #", "###"}},
    {'6', {"###", "#  ", "###", "# #", "###"}},
    {'7', {"###", "  #", "  #", "  #", "  #"}},
    {'8', {"###", "# #", "###", "# #", "###"}},
    {'9', {"###", "# #", "###", "  #", "###"}},
    {'.', {" ", " ", " ", " ", "#"}},
    {':', {" ", "#", " ", "#", " "}},
    {'+', {"   ", " # ", "###", " # ", "   "}},
    {'D', {"### ", "#  #", "#  #", "#  #", "### "}},
    {'N', {"#  #", "## #", "# ##", "#  #", "#  #"}},
    {'F', {"###", "#  ", "###", "#  ", "#  "}},
    {' ', {" ", " ", " ", " ", " "}},
};

static const Letter *letter_of(char character)
{
    const Letter *letter = font;
    while (letter->character != character && letter < &font[COUNT_OF(font) - 1])
        letter++;
    return letter;
}

static int dots_across(const char *text)
{
    int dots = -1;
    for (; *text; text++)
        dots += (int)strlen(letter_of(*text)->rows[0]) + 1;
    return max_int(dots, 1);
}

static bool pixel_is_set(const Letter *letter, int scale, int x, int y)
{
    return y < FONT_ROWS * scale && letter->rows[y / scale][x / scale] == '#';
}

/* Returns the columns drawn. */
static int draw_letter(Canvas *canvas, int left, int top, int scale, Pen pen, const Letter *letter)
{
    /* Many fonts leave gaps round a full block, and none round a space in reverse. */
    static const uint32_t halves[] = {0, U'▀', U'▄', ' '};
    Pen half = {pen.front, pen.back, 0}, full = {pen.front, pen.back, TEXT_REVERSE};
    int width = (int)strlen(letter->rows[0]) * scale;
    for (int y = 0; y < FONT_ROWS * scale; y += 2)
        for (int x = 0; x < width; x++) {
            int set = pixel_is_set(letter, scale, x, y) + 2 * pixel_is_set(letter, scale, x, y + 1);
            if (set && !canvas->look.unicode)
                canvas_put(canvas, left + x, top + y / 2, '#', pen);
            else if (set)
                canvas_put(canvas, left + x, top + y / 2, halves[set],
                           halves[set] == ' ' ? full : half);
        }
    return width;
}

void draw_digits(Canvas *canvas, Rect area, Pen pen, const char *text, const char *sample)
{
    if (look_style(&canvas->look) == STYLE_PIXELS &&
        draw_digits_in_pixels(canvas, area, pen, text, sample))
        return;
    int dots = dots_across(text);
    int scale =
        min_int(area.width / max_int(dots, dots_across(sample)), area.height * 2 / FONT_ROWS);
    scale = min_int(scale, LARGEST_SCALE);
    if (!canvas->look.unicode)
        scale -= scale % 2;
    if (scale <= 0) {
        canvas_text_aligned(canvas, rect_centred(area, area.width, 1), ALIGN_CENTRE, pen, text);
        return;
    }
    Rect box = rect_centred(area, dots * scale, (FONT_ROWS * scale + 1) / 2);
    for (int x = box.x; *text; text++)
        x += draw_letter(canvas, x, box.y, scale, pen, letter_of(*text)) + scale;
}
