#include "terminal/graphics.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_NUMBERS = 40,
    LARGEST_NUMBER = 99999,
    /* Among the device attributes. A terminal older than the VT220 gives a class below 61, and
     * numbers after it that mean other things. So do tmux, screen, and Apple's and Linux's. */
    FIRST_MODERN_CLASS = 61,
    SIXEL_ATTRIBUTE = 4,
    FEWEST_REGISTERS = 16,
    /* What is assumed of a sixel terminal that does not say: xterm's own limits. */
    USUAL_REGISTERS = 256,
    USUAL_LARGEST_SIXEL = 1000,
};

/* kitty scales an image to its cells, so it can do without knowing their size. Sixel cannot. */
static const PixelSize usual_cell = {10, 20};

#define ASK_CELL_SIZE "\033[16t"
#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_SIXEL_LIMITS "\033[?1;1;0S\033[?2;1;0S"
#define ASK_PIXEL_MOUSE "\033[?1016$p"
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_ATTRIBUTES "\033[c"

void graphics_ask_kind(GraphicsQuery *query, Text *output)
{
    text_add(output, ASK_ATTRIBUTES);
    query->unanswered++;
}

void graphics_ask(GraphicsQuery *query, Text *output)
{
    /* Some terminals without sixel take this for `CSI S` and scroll, which only a blank screen
     * does not show. */
    if (!query->heard || (query->has_sixel && !query->has_kitty))
        text_add(output, ASK_SIXEL_LIMITS);
    text_add(output, ASK_CELL_SIZE ASK_BACKGROUND ASK_PIXEL_MOUSE ASK_KITTY);
    query->asked_all = true;
    graphics_ask_kind(query, output);
}

void graphics_ask_pixel_mouse(GraphicsQuery *query, Text *output)
{
    text_add(output, ASK_PIXEL_MOUSE);
    graphics_ask_kind(query, output);
}

typedef struct {
    int values[MAX_NUMBERS], count; /* One that is left out is 0. */
} Numbers;

/* Whether the report is numbers with semicolons between, in this beginning and ending. */
static bool read_numbers(const char *report, const char *beginning, const char *ending,
                         Numbers *numbers)
{
    if (strncmp(report, beginning, strlen(beginning)) != 0)
        return false;
    *numbers = (Numbers){.count = 1};
    for (report += strlen(beginning); is_digit(*report) || *report == ';'; report++) {
        int *last = &numbers->values[numbers->count - 1];
        if (*report != ';')
            *last = min_int(*last * 10 + *report - '0', LARGEST_NUMBER);
        else if (++numbers->count > MAX_NUMBERS)
            return false;
    }
    return strcmp(report, ending) == 0;
}

/* "rgb:R/G/B", where each has one to four hexadecimal digits. Some put "rgba:", and a fourth. */
static Shade read_colour(const char *text)
{
    if (strncmp(text, "rgb:", 4) != 0 && strncmp(text, "rgba:", 5) != 0)
        return 0;
    Shade colour = 0;
    text = strchr(text, ':');
    for (int channel = 0; channel < 3; channel++) {
        size_t digits = strspn(++text, "0123456789abcdefABCDEF");
        if (digits < 1 || digits > 4 || text[digits] == 'x' || text[digits] == 'X' ||
            (channel < 2 && text[digits] != '/'))
            return 0;
        long full = (1L << 4 * digits) - 1;
        colour = colour << 8 | (Shade)((strtol(text, NULL, 16) * 255 + full / 2) / full);
        text += digits;
    }
    return SHADE_RGB | colour;
}

static void hear_attributes(GraphicsQuery *query, const Numbers *attributes, Text *output)
{
    if (!query->unanswered)
        return;
    query->unanswered--;
    bool modern = attributes->values[0] >= FIRST_MODERN_CLASS;
    for (int index = 1; modern && index < attributes->count; index++)
        query->has_sixel |= attributes->values[index] == SIXEL_ATTRIBUTE;
    if (modern && !query->asked_all)
        graphics_ask(query, output);
    else
        query->concluded = true;
}

static void hear_pixel_mouse(GraphicsQuery *query, int state)
{
    enum { MODE_SET = 1, MODE_RESET = 2 }; /* Other states are "unknown" and "cannot change". */
    query->has_pixel_mouse = state == MODE_SET || state == MODE_RESET;
    query->pixel_mouse_on = state == MODE_SET;
}

void graphics_hear(GraphicsQuery *query, const char *report, Text *output)
{
    static const char background[] = "\033]11;";
    Numbers numbers;
    const int *values = numbers.values;
    query->heard = true;
    if (strcmp(report, "\033_Gi=31;OK") == 0)
        query->has_kitty = query->concluded = true;
    else if (strncmp(report, background, strlen(background)) == 0)
        query->background = read_colour(report + strlen(background));
    else if (read_numbers(report, "\033[6;", "t", &numbers))
        query->answered_cell = (PixelSize){values[1], values[0]};
    else if (read_numbers(report, "\033[?1;0;", "S", &numbers))
        query->sixel_registers = values[0];
    else if (read_numbers(report, "\033[?2;0;", "S", &numbers))
        query->largest_sixel = (PixelSize){values[0], values[1]};
    else if (read_numbers(report, "\033[?1016;", "$y", &numbers))
        hear_pixel_mouse(query, values[0]);
    else if (read_numbers(report, "\033[?", "c", &numbers))
        hear_attributes(query, &numbers, output);
}

static bool size_equal(PixelSize a, PixelSize b)
{
    return a.width == b.width && a.height == b.height;
}

static bool is_plausible(PixelSize cell)
{
    return cell.width >= 2 && cell.width <= MAX_CELL_WIDTH && cell.height >= 4 &&
           cell.height <= MAX_CELL_HEIGHT;
}

void graphics_set_window_cell(GraphicsQuery *query, PixelSize cell)
{
    if (is_plausible(cell) && !size_equal(cell, query->window_cell))
        query->answered_cell = (PixelSize){0};
    query->window_cell = cell;
}

bool graphics_knows_cell(const GraphicsQuery *query)
{
    return is_plausible(query->answered_cell) || is_plausible(query->window_cell);
}

Graphics graphics_result(const GraphicsQuery *query)
{
    Graphics graphics = {.background = query->background};
    PixelSize cell = is_plausible(query->answered_cell) ? query->answered_cell : query->window_cell;
    int registers = query->sixel_registers ? query->sixel_registers : USUAL_REGISTERS;
    PixelSize largest = query->largest_sixel;
    if (!largest.width || !largest.height)
        largest = (PixelSize){USUAL_LARGEST_SIXEL, USUAL_LARGEST_SIXEL};
    /* The whole of the last band counts against the limit, even where the image ends within it. */
    largest.height -= largest.height % SIXEL_BAND;
    if (query->has_kitty) {
        graphics.protocol = PROTOCOL_KITTY;
        graphics.cell = is_plausible(cell) ? cell : usual_cell;
        graphics.largest_image = (PixelSize){MAX_PIXELS_ACROSS, MAX_PIXELS_DOWN};
    } else if (query->has_sixel && query->concluded && is_plausible(cell) &&
               registers >= FEWEST_REGISTERS && largest.width >= cell.width &&
               largest.height >= cell.height) {
        graphics = (Graphics){PROTOCOL_SIXEL, cell, query->background, registers, largest};
    }
    return graphics;
}

bool graphics_equal(const Graphics *a, const Graphics *b)
{
    return a->protocol == b->protocol && size_equal(a->cell, b->cell) &&
           a->background == b->background && a->sixel_registers == b->sixel_registers &&
           size_equal(a->largest_image, b->largest_image);
}

void graphics_apply(const Graphics *graphics, Look *look)
{
    look->pixels = graphics->protocol == PROTOCOL_NONE ? PIXELS_NONE : PIXELS_SHOWN;
    look->cell_width = graphics->cell.width;
    look->cell_height = graphics->cell.height;
    look->background = graphics->background;
}
