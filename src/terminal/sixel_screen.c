#include "terminal/sixel_screen.h"

#include "base/memory.h"
#include "base/number.h"
#include "terminal/sixel_palette.h"

#include <stdlib.h>
#include <string.h>

static const uint64_t hash_multiplier = 0x9E3779B97F4A7C15;

void sixel_screen_clear(SixelScreen *screen)
{
    free(screen->shown);
    free(screen->wanted);
    free(screen->erased);
    free(screen->wiped);
    *screen = (SixelScreen){0};
}

bool sixel_screen_outdate(SixelScreen *screen)
{
    bool any = screen->part_count > 0;
    for (int at = 0; at < screen->width * screen->height; at++)
        screen->shown[at] = screen->shown[at] != 0; /* No cell's pixels are likely to hash to 1. */
    screen->part_count = 0;
    return any;
}

static void make_room(SixelScreen *screen, const Canvas *canvas)
{
    size_t cells = (size_t)canvas->width * canvas->height;
    screen->width = canvas->width;
    screen->height = canvas->height;
    screen->shown = allocate(cells, sizeof *screen->shown);
    screen->wanted = allocate(cells, sizeof *screen->wanted);
    screen->erased = allocate(cells, sizeof *screen->erased);
    screen->wiped = allocate(cells, sizeof *screen->wiped);
}

/* Colours are hashed, not their indices, since the palette may change with every frame. */
static void hash_cells(SixelScreen *screen, const ImagePart *part, const Graphics *graphics)
{
    uint32_t colours[IMAGE_COLOURS] = {0};
    for (int index = 0; index < part->image.colour_count; index++)
        colours[index] = (uint32_t)sixel_colour(part->image.colours[index], graphics->background);
    for (int y = 0; y < part->cells.height * graphics->cell.height; y++) {
        const uint8_t *pixel = image_row(&part->image, y);
        int row = part->cells.y + y / graphics->cell.height;
        uint64_t *hashes = &screen->wanted[row * screen->width + part->cells.x];
        for (int column = 0; column < part->cells.width; column++) {
            uint64_t hash = hashes[column];
            for (const uint8_t *end = pixel + graphics->cell.width; pixel < end; pixel++)
                hash = hash * hash_multiplier + colours[*pixel];
            hashes[column] = hash;
        }
    }
}

static bool was_shown(const SixelScreen *screen, const ImagePart *part)
{
    for (int index = 0; index < screen->part_count; index++)
        if (screen->keys[index] == part->key && rect_equal(screen->places[index], part->cells))
            return true;
    return false;
}

static void keep_hashes(SixelScreen *screen, Rect cells)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        int start = y * screen->width + cells.x;
        memcpy(&screen->wanted[start], &screen->shown[start], cells.width * sizeof(uint64_t));
    }
}

/* The smallest rectangle round those of the cells that must be painted. */
static Rect changed_cells(const SixelScreen *screen, Rect cells)
{
    int left = screen->width, top = screen->height, right = 0, bottom = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x, at = y * screen->width + x; x < cells.x + cells.width; x++, at++)
            if (screen->wanted[at] && screen->wanted[at] != screen->shown[at]) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = y + 1;
            }
    return (Rect){left, top, right - left, bottom - top};
}

/* Erasing a cell and painting it again flickers, so it is wiped instead where the background's
 * colour is known. A cell that is to be empty is always erased: sixel's colours are percentages,
 * and its idea of the background is a shade off. */
static void plan_erasing(SixelScreen *screen, bool can_wipe)
{
    for (int at = 0; at < screen->width * screen->height; at++) {
        bool outdated = screen->shown[at] && screen->shown[at] != screen->wanted[at];
        screen->wiped[at] = outdated && can_wipe && screen->wanted[at];
        screen->erased[at] = outdated && !screen->wiped[at];
    }
}

int sixel_screen_update(SixelScreen *screen, const Canvas *canvas, const Graphics *graphics,
                        ImagePart *parts, int count)
{
    if (!screen->shown && !count)
        return 0;
    if (!screen->shown)
        make_room(screen, canvas);
    memset(screen->wanted, 0, (size_t)screen->width * screen->height * sizeof(uint64_t));
    for (ImagePart *part = parts; part < parts + count; part++) {
        /* An image that touches the last row would scroll the screen. */
        *part = image_part_within(part, (Rect){0, 0, screen->width, screen->height - 1});
        if (was_shown(screen, part))
            keep_hashes(screen, part->cells);
        else
            hash_cells(screen, part, graphics);
    }
    plan_erasing(screen, graphics->background != 0);
    int left = 0;
    screen->part_count = count;
    for (int index = 0; index < count; index++) {
        const ImagePart *part = &parts[index];
        screen->keys[index] = part->key;
        screen->places[index] = part->cells;
        Rect changed = changed_cells(screen, part->cells);
        /* Where colours must share registers, pieces that chose their own would not match. */
        bool whole = part->image.colour_count > graphics->sixel_registers;
        if (!rect_is_empty(changed))
            parts[left++] = image_part_within(part, whole ? part->cells : changed);
    }
    uint64_t *spare = screen->shown;
    screen->shown = screen->wanted;
    screen->wanted = spare;
    return left;
}
