#include "render/canvas.h"

#include "base/memory.h"

#include <string.h>

/* The slot that was used for this rectangle in the last frame, or else the free one that was used
 * longest ago, so that a picture that changes does not push out one that stays. */
static CanvasImage *choose_slot(Canvas *canvas, Rect rect)
{
    CanvasImage *chosen = NULL;
    for (CanvasImage *slot = canvas->images; slot < canvas->images + CANVAS_IMAGES; slot++) {
        if (slot->in_use)
            continue;
        if (rect_equal(slot->cells, rect))
            return slot;
        if (!chosen || slot->last_frame < chosen->last_frame)
            chosen = slot;
    }
    return chosen;
}

Image *canvas_add_image(Canvas *canvas, Rect rect, uint64_t key)
{
    canvas_fill(canvas, rect, ' ', PEN_TEXT);
    if (canvas->look.pixels != PIXELS_SHOWN || rect_is_empty(rect))
        return NULL;
    if (!canvas->images)
        canvas->images = allocate(CANVAS_IMAGES, sizeof *canvas->images);
    CanvasImage *slot = choose_slot(canvas, rect);
    if (!slot)
        return NULL;
    Rect visible = rect_intersection(rect, canvas_rect(canvas));
    for (int y = visible.y; y < visible.y + visible.height; y++)
        for (int x = visible.x; x < visible.x + visible.width; x++)
            canvas->cells[y * canvas->width + x].image = (uint8_t)(slot - canvas->images + 1);

    int width = rect.width * canvas->look.cell_width;
    int height = rect.height * canvas->look.cell_height;
    bool kept = slot->key == key && slot->image.width == width && slot->image.height == height;
    slot->in_use = true;
    slot->last_frame = canvas->frame;
    slot->cells = rect;
    slot->key = key;
    if (kept)
        return NULL;
    image_reset(&slot->image, width, height);
    return &slot->image;
}

void canvas_copy(Canvas *canvas, int x, int y, const Canvas *source)
{
    for (int i = 0; source->images && i < CANVAS_IMAGES; i++) {
        const CanvasImage *slot = &source->images[i];
        Rect rect = {slot->cells.x + x, slot->cells.y + y, slot->cells.width, slot->cells.height};
        Image *copy = slot->in_use ? canvas_add_image(canvas, rect, slot->key) : NULL;
        if (copy) {
            uint8_t *pixels = copy->pixels;
            *copy = slot->image;
            copy->pixels = memcpy(pixels, slot->image.pixels, copy->stride * copy->height);
        }
    }
    for (int row = 0; row < source->height; row++)
        for (int column = 0; column < source->width; column++) {
            Cell cell = canvas_cell(source, column, row);
            if (!cell.image)
                canvas_put(canvas, x + column, y + row, cell.glyph, cell.pen);
        }
}

static ImagePart part_of(const Canvas *canvas, const CanvasImage *slot, Rect cells)
{
    int column = cells.x - slot->cells.x, row = cells.y - slot->cells.y;
    ImagePart part = {.cells = cells, .image = slot->image, .key = slot->key};
    part.image.pixels = image_row(&slot->image, row * canvas->look.cell_height) +
                        (size_t)column * canvas->look.cell_width;
    part.image.width = cells.width * canvas->look.cell_width;
    part.image.height = cells.height * canvas->look.cell_height;
    const int region[] = {column, row, part.image.width, part.image.height, cells.width};
    for (size_t i = 0; i < COUNT_OF(region); i++)
        part.key = part.key * 1000003 + (uint64_t)region[i];
    return part;
}

/* Makes a part one row taller where the run of cells lies exactly under it. */
static bool extend_down(Rect *parts, int count, Rect run)
{
    for (Rect *part = parts; part < parts + count; part++)
        if (part->x == run.x && part->width == run.width && part->y + part->height == run.y) {
            part->height++;
            return true;
        }
    return false;
}

static int uncovered_rects(const Canvas *canvas, int slot, Rect *rects, int most)
{
    Rect cells = rect_intersection(canvas->images[slot].cells, canvas_rect(canvas));
    int count = 0, right = cells.x + cells.width;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < right; x++) {
            Rect run = {x, y, 0, 1};
            for (; x < right && canvas_cell(canvas, x, y).image == slot + 1; x++)
                run.width++;
            if (run.width && !extend_down(rects, count, run) && count < most)
                rects[count++] = run;
        }
    return count;
}

int canvas_image_parts(const Canvas *canvas, ImagePart parts[MAX_IMAGE_PARTS])
{
    int count = 0;
    for (int slot = 0; canvas->images && slot < CANVAS_IMAGES; slot++) {
        if (!canvas->images[slot].in_use)
            continue;
        Rect rects[MAX_IMAGE_PARTS];
        int found = uncovered_rects(canvas, slot, rects, MAX_IMAGE_PARTS - count);
        for (int i = 0; i < found; i++)
            parts[count++] = part_of(canvas, &canvas->images[slot], rects[i]);
    }
    return count;
}
