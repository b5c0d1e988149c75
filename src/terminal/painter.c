#include "terminal/painter.h"

#include "base/memory.h"
#include "terminal/kitty.h"
#include "terminal/patches.h"
#include "terminal/sixel_screen.h"
#include "terminal/terminfo.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SINGLE_STEPS = 4 };

/* A terminfo string that sets a Shade, by index or as red, green and blue. The terminal's own entry
 * will not do: most lack direct colour, and those that have it lack the 256 indices. */
#define DIRECT_COLOUR(side)                                                                        \
    "\033[" side ";%?%p1%{256}%<%t5;%p1%d%e2;%p1%{65536}%/%{255}%&%d;%p1%{256}%/%{255}%&%d;"       \
    "%p1%{255}%&%d%;m"

static const Paint plain_paint = {SHADE_DEFAULT, SHADE_DEFAULT, 0};

/* The ways of moving the cursor in one direction. */
typedef struct {
    const char *once, *many;
} Direction;

struct Painter {
    Patches patches;
    Direction up, down, left, right;
    const char *place, *set_front, *set_back;
    const char *reset;
    const char *end_underline; /* NULL where that ends colours too. */
    bool cursor_shows;
    bool corner_scrolls; /* Writing the last cell of the screen would scroll it. */

    Paint paint;
    bool cursor_known;
    int x, y;
    Text relative, absolute;

    Graphics graphics;
    PngEffort effort;
    KittyScreen kitty;
    SixelScreen sixel;
};

Painter *painter_create(void)
{
    Painter *painter = allocate(1, sizeof *painter);
    painter->up = (Direction){.once = terminfo_string("cuu1"), .many = terminfo_string("cuu")};
    painter->down = (Direction){.once = terminfo_string("cud1"), .many = terminfo_string("cud")};
    painter->left = (Direction){.once = terminfo_string("cub1"), .many = terminfo_string("cub")};
    painter->right = (Direction){.once = terminfo_string("cuf1"), .many = terminfo_string("cuf")};
    painter->place = terminfo_string("cup");
    /* Besides `CSI m`, a full reset only leaves the alternate character set, which we never use. */
    const char *reset = terminfo_string("sgr0"), *end_underline = terminfo_string("rmul");
    painter->reset = strstr(reset, "\033[m") ? "\033[m" : reset;
    painter->end_underline = strcmp(end_underline, "\033[24m") == 0 ? end_underline : NULL;
    painter->cursor_shows = !*terminfo_string("civis");
    painter->corner_scrolls = terminfo_flag("am") && !terminfo_flag("xenl");
    return painter;
}

void painter_free(Painter *painter)
{
    patches_free(&painter->patches);
    sixel_screen_clear(&painter->sixel);
    text_free(&painter->relative);
    text_free(&painter->absolute);
    free(painter);
}

void painter_forget_cursor(Painter *painter)
{
    painter->cursor_known = false;
}

void painter_forget(Painter *painter)
{
    patches_forget(&painter->patches);
}

bool painter_forget_sixels(Painter *painter)
{
    return sixel_screen_outdate(&painter->sixel);
}

void painter_set_graphics(Painter *painter, const Graphics *graphics, bool remote)
{
    if (!graphics_equal(graphics, &painter->graphics) &&
        (painter->kitty.count || painter->sixel.shown))
        painter_forget(painter);
    painter->graphics = *graphics;
    painter->effort = remote ? PNG_SMALL : PNG_FAST;
}

/* False where the terminal has no way to. */
static bool add_steps(Text *text, const Direction *direction, int count)
{
    size_t once = strlen(direction->once);
    if (count && (!once || once * count > MOST_SINGLE_STEPS)) {
        terminfo_add_with(text, direction->many, count, 0);
        return *direction->many;
    }
    for (int step = 0; step < count; step++)
        terminfo_add(text, direction->once);
    return true;
}

static void move_cursor(Painter *painter, int x, int y, Text *output)
{
    int across = x - painter->x, down = y - painter->y;
    Text *relative = &painter->relative, *absolute = &painter->absolute;
    text_clear(relative);
    text_clear(absolute);
    bool reached = painter->cursor_known &&
                   add_steps(relative, down > 0 ? &painter->down : &painter->up, abs(down)) &&
                   add_steps(relative, across > 0 ? &painter->right : &painter->left, abs(across));
    if (!reached || relative->length > MOST_SINGLE_STEPS + 1)
        terminfo_add_with(absolute, painter->place, y, x);
    bool shorter = reached && (!absolute->length || relative->length < absolute->length);
    text_add(output, text_string(shorter ? relative : absolute));
    painter->x = x;
    painter->y = y;
    painter->cursor_known = true;
}

static void reset_paint(Painter *painter, Text *output)
{
    terminfo_add(output, painter->reset);
    painter->paint = plain_paint;
}

static void change_paint(Painter *painter, Paint wanted, Text *output)
{
    static const struct {
        uint8_t effect;
        const char *capability;
    } effects[] = {
        {TEXT_BOLD, "bold"}, {TEXT_FAINT, "dim"}, {TEXT_UNDERLINE, "smul"}, {TEXT_REVERSE, "rev"}};
    Paint *now = &painter->paint;
    int ending = now->effects & ~wanted.effects;
    if ((ending && (ending != TEXT_UNDERLINE || !painter->end_underline)) ||
        (wanted.front == SHADE_DEFAULT && now->front != SHADE_DEFAULT) ||
        (wanted.back == SHADE_DEFAULT && now->back != SHADE_DEFAULT))
        reset_paint(painter, output);
    else if (ending)
        terminfo_add(output, painter->end_underline);
    for (size_t index = 0; index < COUNT_OF(effects); index++)
        if (wanted.effects & ~now->effects & effects[index].effect)
            terminfo_add(output, terminfo_string(effects[index].capability));
    if (wanted.front == SHADE_ANY)
        wanted.front = now->front;
    if (wanted.front != now->front)
        terminfo_add_with(output, painter->set_front, wanted.front, 0);
    if (wanted.back != now->back)
        terminfo_add_with(output, painter->set_back, wanted.back, 0);
    *now = wanted;
}

static void draw_patch(Painter *painter, const Canvas *canvas, Patch patch, Text *output)
{
    int end = patch.x + patch.width;
    if (painter->corner_scrolls && patch.y == canvas->height - 1 && end == canvas->width)
        end--;
    if (patch.x > 0 && canvas_cell(canvas, patch.x, patch.y).glyph == GLYPH_COVERED)
        patch.x--;
    change_paint(painter, patch.paint, output);
    move_cursor(painter, patch.x, patch.y, output);
    /* Terminals differ on where the cursor is after the last column and after a wide character. */
    painter->cursor_known = end < canvas->width;
    for (int x = patch.x; x < end; x++) {
        uint32_t glyph = canvas_cell(canvas, x, patch.y).glyph;
        if (glyph != GLYPH_COVERED)
            text_add_character(output, glyph);
        if (x + 1 < canvas->width && canvas_cell(canvas, x + 1, patch.y).glyph == GLYPH_COVERED)
            painter->cursor_known = false;
    }
    painter->x = end;
}

static void start_afresh(Painter *painter, const Look *look, Text *output)
{
    bool direct = look->depth == DEPTH_DIRECT;
    painter->set_front = direct ? DIRECT_COLOUR("38") : terminfo_string("setaf");
    painter->set_back = direct ? DIRECT_COLOUR("48") : terminfo_string("setab");
    painter->cursor_known = false;
    terminfo_add(output, terminfo_string("sgr0"));
    painter->paint = plain_paint;
    kitty_screen_end_frame(&painter->kitty, output);
    sixel_screen_clear(&painter->sixel);
    terminfo_add(output, terminfo_string("clear"));
}

/* False where the terminal had them all already. */
static bool draw_kitty_images(Painter *painter, const ImagePart *parts, int count, Text *output)
{
    size_t before = output->length;
    for (const ImagePart *part = parts; part < parts + count; part++) {
        unsigned id = kitty_screen_add(&painter->kitty, part);
        if (!id)
            continue;
        move_cursor(painter, part->cells.x, part->cells.y, output);
        kitty_show(part, id, painter->effort, output);
        painter->cursor_known = false; /* Not every terminal leaves it alone when asked to. */
    }
    bool sent = output->length > before;
    kitty_screen_end_frame(&painter->kitty, output);
    return sent;
}

static void erase_old_sixels(Painter *painter, Text *output)
{
    const SixelScreen *screen = &painter->sixel;
    for (int y = 0; y < screen->height; y++)
        for (int x = 0; x < screen->width; x++) {
            if (!screen->erased[y * screen->width + x])
                continue;
            change_paint(painter, (Paint){SHADE_ANY, SHADE_DEFAULT, 0}, output);
            move_cursor(painter, x, y, output);
            text_add(output, " ");
            painter->cursor_known = ++painter->x < screen->width;
        }
}

static void draw_sixel(Painter *painter, const ImagePart *part, Text *output)
{
    const SixelScreen *screen = &painter->sixel;
    PixelSize most = painter->graphics.largest_image;
    ImagePart piece;
    for (int index = 0; image_part_piece(part, most.width, most.height, index, &piece); index++) {
        Rect cells = piece.cells;
        /* Some terminals put the cursor under the whole of the last band, and scroll to do so. */
        if (cells.y + cells.height == screen->height - 1)
            piece.image.height -= piece.image.height % SIXEL_BAND;
        move_cursor(painter, cells.x, cells.y, output);
        sixel_show(&piece.image, &painter->graphics,
                   (Wipe){&screen->wiped[cells.y * screen->width + cells.x], screen->width},
                   output);
        painter->cursor_known = false;
    }
}

bool painter_paint(Painter *painter, const Canvas *canvas, Text *output)
{
    size_t before = output->length;
    if (patches_find(&painter->patches, canvas))
        start_afresh(painter, &canvas->look, output);
    ImageProtocol protocol = painter->graphics.protocol;
    ImagePart parts[MAX_IMAGE_PARTS];
    int count = protocol == PROTOCOL_NONE ? 0 : canvas_image_parts(canvas, parts);
    if (protocol == PROTOCOL_SIXEL) {
        count = sixel_screen_update(&painter->sixel, canvas, &painter->graphics, parts, count);
        erase_old_sixels(painter, output);
    }
    for (size_t index = 0; index < painter->patches.count; index++)
        draw_patch(painter, canvas, painter->patches.items[index], output);
    for (int index = 0; protocol == PROTOCOL_SIXEL && index < count; index++)
        draw_sixel(painter, &parts[index], output);
    bool sent_image =
        protocol == PROTOCOL_KITTY ? draw_kitty_images(painter, parts, count, output) : count > 0;
    /* A cursor that cannot be hidden is kept off the puzzle. */
    if (painter->cursor_shows && output->length > before)
        move_cursor(painter, canvas->width - 1, canvas->height - 1, output);
    return sent_image;
}
